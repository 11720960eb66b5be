const headings = {
  jobs: /^(?:(?:work|professional|relevant|employment|career) )?(?:experience|history)$|^(?:employment|berufserfahrung|expériences?(?: professionnelles?)?|experiencia(?: laboral| profesional)?|職歴)$/,
  education:
    /^(?:education(?: (?:and|&) training)?|academic background|ausbildung|studium|formation|educación|formación|学歴)$/,
  skills: /^(?:(?:technical|key|core) )?skills$|^(?:kenntnisse|compétences|habilidades|スキル)$/,
  languages: /^(?:languages|sprachen|langues|idiomas)$/,
  contact: /^(?:contact|personal)(?: details| information| info)?$|^(?:kontakt|persönliche daten|contacto)$/,
  other:
    /^(?:references|referees|referenzen|références|referencias|(?:professional )?summary|profile|objective|about me|projects|publications|awards|interests|hobbies|certifications?|volunteering|volunteer (?:work|experience))$/,
};

type Section = keyof typeof headings;

/** A longer line is prose, and no entry. */
const longestLine = 300;

/** A CV's lines by the heading that they stand under. Those before any heading count as `contact`. */
export function cvSectionsOf(text: string): Record<Section, string[]> {
  const sections: Record<Section, string[]> = {
    contact: [],
    jobs: [],
    education: [],
    skills: [],
    languages: [],
    other: [],
  };
  let section: Section = 'contact';
  for (const raw of text
    .normalize()
    .split(/[\r\n]+/)
    .filter(({ length }) => length <= longestLine)) {
    const line = raw
      .replace(/^[\s#]+|\*\*|^[-=_]{3,}$/g, '')
      .replace(/\t| {2,}|\u00a0{2,}/g, ' | ')
      .replace(/\s+/g, ' ')
      .replace(/[ |]+$/, '');
    const [, title = '', rest = ''] = /^([^:]*):? ?(.*)$/.exec(line) ?? [];
    const named = (Object.keys(headings) as Section[]).find((each) => headings[each].test(title.trim().toLowerCase()));
    if (named && rest) sections[named].push(rest);
    else if (named) section = named;
    else if (line) sections[section].push(line);
  }
  return sections;
}
