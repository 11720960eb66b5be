import { type Assertion, self } from '../../../../core/fact';
import { isForeign, languageOf } from '../../../../core/text/language';
import { slotOfPlace } from '../english/places';
import { chinese } from './chinese';
import { german } from './german';
import { japanese } from './japanese';
import { korean } from './korean';
import type { Language, Meant } from './language';
import { spanish } from './spanish';

const languages = [japanese, korean, chinese, german, spanish];
const listed = new Set<Meant>(['taste', 'dislike', 'allergy', 'avoids', 'language', 'pet', 'tool', 'habit']);
const fullWidth = /[\u3000\uff01-\uff20]/g;
const quotations = /"[^"]*"|“[^“”]*”|„[^„“]*“|«[^«»]*»|「[^「」]*」/g;

function readClause(clause: string, language: Language): Assertion[] {
  const taken: [number, number][] = [];
  return language.forms.flatMap(([meant, pattern, given]) => {
    const match = pattern.exec(clause);
    const said = match?.slice(1).find(Boolean);
    if (!match || !said) return [];
    const from = clause.indexOf(said, match.index);
    if (taken.some(([start, end]) => start < from + said.length && from < end)) return [];
    taken.push([from, from + said.length]);
    const isNegated = meant !== 'dislike' && meant !== 'avoids' && language.negated.test(clause);
    const stance: Assertion['stance'] =
      given ?? (language.former.test(clause) ? 'ended' : isNegated ? 'denied' : 'holds');
    return (listed.has(meant) ? said.split(language.and) : [said])
      .map((item) => item.trim().replace(language.trim, '').trim())
      .filter((value) => value && !language.empty.test(value))
      .map((value): Assertion => {
        const claim = { subject: self, value, stance, confidence: 0.85 };
        if (meant === 'dislike') return { ...claim, slot: 'taste', negative: true };
        return { ...claim, slot: meant === 'home' ? slotOfPlace(value) : meant };
      });
  });
}

/** Undefined for a sentence that may be English. */
export function readOtherLanguage(sentence: string): Assertion[] | undefined {
  const bare = sentence.replace(quotations, '…').replace(fullWidth, (sign) => sign.normalize('NFKC'));
  if (/\b(?:I|[Mm]y|[Tt]he|i['’]?m)\b/.test(bare)) return undefined;
  const language = languages.find(({ tells }) => tells.test(bare));
  if (!language) return isForeign(languageOf(bare)) ? [] : undefined;
  const assertions: Assertion[] = [];
  let isOthers = false;
  for (const clause of bare.split(language.clauseEnd).map((part) => part.trim())) {
    if (language.condition.test(clause)) break;
    isOthers = language.other.test(clause) || (isOthers && !language.self.test(clause));
    if (language.unreal.test(clause)) continue;
    const read = readClause(clause.replace(/[.!。]+$/, ''), language);
    assertions.push(...read.filter(({ slot }) => !isOthers || slot === 'relation'));
  }
  return assertions;
}
