import type { Fact } from '../facts/fact';
import type { Card } from '../recall/card';
import type { Reach } from '../recall/recall';
import { previewOf } from '../recall/recent';
import { findTerm, reaches } from '../search/keywords';
import { Scope } from '../search/scope';
import type { Entry } from '../search/segment';
import { earlierTerm, speakerTerm, termsOf, titleTerm } from '../search/terms';
import { isWithin, passagesOf, siteOf } from '../source';

/** `sourceIds` are all that there are, latest first, and `cards` the first of them. */
export type About = { sourceIds: string[]; cards: Card[]; facts: Fact[] };

const longestSubject = 200;

/** Sources with every term in one passage, in their title, in the name of a speaker, or in their replaced turns. */
function holding(terms: string[], scope: Scope): Entry[] {
  return [(term: string): string => term, titleTerm, speakerTerm, earlierTerm].flatMap((marked) => {
    const [rarest = new Uint32Array(), ...others] = terms
      .map((term) => findTerm(scope, { term: marked(term) }))
      .sort((a, b) => a.length - b.length);
    const passages = Array.from(rarest, (posting) => posting >>> 8);
    return passages
      .filter((passage) => others.every((list) => reaches(list, passage)))
      .map((passage) => scope.locate(passage).entry);
  });
}

/** Everything that names a person, site or subject. It goes by words, so that the list is complete and not merely the best. */
export async function allAbout(
  typed: string,
  listed: number,
  facts: Fact[],
  { index, records }: Reach,
): Promise<About> {
  const subject = typed.trim().slice(0, longestSubject);
  const address = subject.includes('://') ? subject : `https://${subject}`;
  const site = /^\S+\.\S+$/.test(subject) && !subject.includes('@') && URL.canParse(address) ? siteOf(address) : '';
  const terms = [...new Set(termsOf(site || subject))];
  const names = (text: string): boolean => terms.length > 0 && terms.every((term) => termsOf(text).includes(term));
  const known = facts.filter((fact) => names(`${fact.subject === 'self' ? '' : fact.subject} ${fact.value}`));
  const evidence = new Set(known.flatMap((fact) => fact.evidence.map(({ sourceId }) => sourceId)));
  const others = index.entries().filter((entry) => evidence.has(entry.id) || (site && isWithin(entry.site, site)));
  const entries = [...new Set([...holding(terms, new Scope(index.shelves)), ...others])];
  const sourceIds = entries.sort((a, b) => b.at - a.at).map(({ id }) => id);
  const cards = (await records.read(sourceIds.slice(0, listed))).flatMap((source) => {
    if (!source) return [];
    const passage = passagesOf(source).find(({ text }) => names(text));
    return previewOf(passage ? { ...source, pins: [{ quote: passage.text, at: 0 }] } : source);
  });
  return { sourceIds, cards, facts: known };
}
