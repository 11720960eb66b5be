import type { Card } from '../../core/card';
import type { Fact } from '../../core/fact';
import { isWithinSite, passagesOf, siteOf } from '../../core/source';
import { earlierTerm, speakerTerm, termsOf, titleTerm } from '../../core/text/terms';
import { findTerm, hasPassageIn } from '../index/keywords';
import { SearchScope } from '../index/scope';
import type { IndexEntry } from '../index/segment';
import type { SearchableMemory } from '../recall/recall';
import { previewOf } from '../timeline/recent';

/** `sourceIds` are all that there are, latest first, and `cards` the first of them. */
export type AllAbout = { sourceIds: string[]; cards: Card[]; facts: Fact[] };

const longestSubject = 200;

/** Sources with every term in one passage, in their title, in the name of a speaker, or in their replaced turns. */
function holding(terms: string[], scope: SearchScope): IndexEntry[] {
  return [(term: string): string => term, titleTerm, speakerTerm, earlierTerm].flatMap((marked) => {
    const [rarest = new Uint32Array(), ...others] = terms
      .map((term) => findTerm(scope, { term: marked(term) }))
      .sort((a, b) => a.length - b.length);
    const passages = Array.from(rarest, (posting) => posting >>> 8);
    return passages
      .filter((passage) => others.every((list) => hasPassageIn(list, passage)))
      .map((passage) => scope.locate(passage).entry);
  });
}

/** Everything that names a person, site or subject. It goes by words, so that the list is complete and not merely the best. */
export async function allAbout(
  typed: string,
  listed: number,
  facts: Fact[],
  { index, records }: SearchableMemory,
): Promise<AllAbout> {
  const subject = typed.trim().slice(0, longestSubject);
  const address = subject.includes('://') ? subject : `https://${subject}`;
  const site = /^\S+\.\S+$/.test(subject) && !subject.includes('@') && URL.canParse(address) ? siteOf(address) : '';
  const terms = [...new Set(termsOf(site || subject))];
  const names = (text: string): boolean => terms.length > 0 && terms.every((term) => termsOf(text).includes(term));
  const known = facts.filter((fact) => names(`${fact.subject === 'self' ? '' : fact.subject} ${fact.value}`));
  const evidence = new Set(known.flatMap((fact) => fact.evidence.map(({ sourceId }) => sourceId)));
  const others = index.entries().filter((entry) => evidence.has(entry.id) || (site && isWithinSite(entry.site, site)));
  const entries = [...new Set([...holding(terms, new SearchScope(index.loadedSegments)), ...others])];
  const sourceIds = entries.sort((a, b) => b.at - a.at).map(({ id }) => id);
  const cards = (await records.read(sourceIds.slice(0, listed))).flatMap((source) => {
    if (!source) return [];
    const passage = passagesOf(source).find(({ text }) => names(text));
    return previewOf(passage ? { ...source, pins: [{ quote: passage.text, at: 0 }] } : source);
  });
  return { sourceIds, cards, facts: known };
}
