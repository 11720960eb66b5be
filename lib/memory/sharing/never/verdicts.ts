import type { Item } from '../../../core/item';
import { visibleLines } from '../../../core/text/visible-lines';
import { type Embedded, goesByMeaning, meaningTest, piecesOf, probeTextsOf, sharesLabel } from './by-meaning';
import { spellingTest } from './by-words';
import type { Cover } from './covers';

/** How an item is covered, if it is. `unchecked`: its words are not, and its meaning could not be compared. */
export type Covered = 'words' | 'meaning' | 'unchecked' | undefined;

const isSpelled = ({ label, text }: Item, covers: Cover[]): boolean =>
  covers.some(spellingTest(visibleLines(`${label}\n${text}`).join('\n')));

/** What has to be embedded before `verdictsOn` can tell, most needed first. */
export function textsToEmbed(items: Item[], covers: Cover[], model: Omit<Embedded, 'vectors'>): string[] {
  if (!covers.some(goesByMeaning)) return [];
  const pieces = items.flatMap((item) => {
    if (isSpelled(item, covers)) return [];
    const { whole, bare } = piecesOf(item, model);
    return covers.some((cover) => sharesLabel(item, cover)) ? [...whole, ...bare] : whole;
  });
  const texts = pieces.flatMap(({ text, isReadable }) => (isReadable ? text : []));
  return pieces.length > 0 ? [...covers.flatMap((cover) => probeTextsOf(cover, model)), ...texts] : [];
}

export function verdictsOn(items: Item[], covers: Cover[], embedded: Embedded): Covered[] {
  if (covers.length === 0) return items.map(() => undefined);
  const tests = covers.filter(goesByMeaning).map((cover) => meaningTest(cover, embedded));
  return items.map((item) => {
    if (isSpelled(item, covers)) return 'words';
    const pieces = piecesOf(item, embedded);
    const answers = tests.map((test) => test(item, pieces));
    if (answers.includes(true)) return 'meaning';
    return answers.includes(undefined) ? 'unchecked' : undefined;
  });
}
