import type { Item } from '../../../core/item';
import { visibleLines } from '../../../core/text/visible-lines';
import type { BlockedWording } from './blocked-wordings';
import {
  comparedPiecesOf,
  type EmbeddedTexts,
  isComparedByMeaning,
  meaningTest,
  sharesLabel,
  textsToEmbedFor,
} from './by-meaning';
import { spellingTest } from './by-words';

/** Why an item is blocked, if it is. `unchecked`: its words do not match, but its meaning could not be compared. */
export type BlockVerdict = 'words' | 'meaning' | 'unchecked' | undefined;

const isSpelled = ({ label, text }: Item, blockedWordings: BlockedWording[]): boolean =>
  blockedWordings.some(spellingTest(visibleLines(`${label}\n${text}`).join('\n')));

/** What has to be embedded before `verdictsOn` can tell, most needed first. */
export function textsToEmbed(
  items: Item[],
  blockedWordings: BlockedWording[],
  model: Omit<EmbeddedTexts, 'vectors'>,
): string[] {
  if (!blockedWordings.some(isComparedByMeaning)) return [];
  const pieces = items.flatMap((item) => {
    if (isSpelled(item, blockedWordings)) return [];
    const { whole, bare } = comparedPiecesOf(item, model);
    return blockedWordings.some((blocked) => sharesLabel(item, blocked)) ? [...whole, ...bare] : whole;
  });
  const texts = pieces.flatMap(({ text, isReadable }) => (isReadable ? text : []));
  return pieces.length > 0 ? [...blockedWordings.flatMap((blocked) => textsToEmbedFor(blocked, model)), ...texts] : [];
}

export function verdictsOn(items: Item[], blockedWordings: BlockedWording[], embedded: EmbeddedTexts): BlockVerdict[] {
  if (blockedWordings.length === 0) return items.map(() => undefined);
  const tests = blockedWordings.filter(isComparedByMeaning).map((blocked) => meaningTest(blocked, embedded));
  return items.map((item) => {
    if (isSpelled(item, blockedWordings)) return 'words';
    const pieces = comparedPiecesOf(item, embedded);
    const answers = tests.map((test) => test(item, pieces));
    if (answers.includes(true)) return 'meaning';
    return answers.includes(undefined) ? 'unchecked' : undefined;
  });
}
