import type { Engine } from '../../protocol/engine/types';
import type { Settings } from '../../protocol/settings/settings';
import type { Batch, ImportItem, ImportOffer, Memorable, Skipped } from '../item';
import { documentItem } from './document-item';
import { screened } from './screen';
import { type ImportTally, tallied, verdictOn } from './tally';

/** An item that stayed out because the user had forgotten it. Its `key` is the same whenever the input is read. */
export type ForgottenItem = { key: string; name: string; at: number };

export type ImportState = { tally: ImportTally; offers: ImportOffer[]; forgotten: ForgottenItem[]; done: number };

type ImportParts = {
  remember: Engine['sources']['remember'];
  /** Asked again for each batch, so that a rule made meanwhile applies to the rest. */
  settings(): Settings;
  offTheRecordToo: boolean;
  /** Imports only the forgotten items with these keys. */
  bringBack?: Set<string>;
};

function keyOf({ name, captures: [first] }: Memorable): string {
  if (first?.kind === 'chat') return first.conversation;
  return first?.kind === 'link' ? first.url : `${first?.at} ${name}`;
}

/** Instructions repeat in every conversation and change over time. The latest of each is the one to offer. */
function withOffers(known: ImportOffer[], items: ImportItem[]): ImportOffer[] {
  const latest = new Map(known.map((offer) => [offer.label, offer]));
  for (const item of items) {
    if (item.type !== 'offer' || !item.text.trim()) continue;
    if (item.at > (latest.get(item.label)?.at ?? -1)) latest.set(item.label, item);
  }
  return [...latest.values()];
}

/** Stores batch after batch, and gives the state after each. Whatever a state counts is in the memory. */
export async function* runImport(
  batches: AsyncIterable<Batch>,
  before: ImportTally,
  { remember, settings, offTheRecordToo, bringBack }: ImportParts,
): AsyncGenerator<ImportState> {
  if (!settings().agreed) throw new Error('Nothing is imported until you agree, on the welcome page.');
  let state: ImportState = { tally: before, offers: [], forgotten: [], done: 0 };
  for await (const { items, done } of batches) {
    const checked: (Memorable | Skipped)[] = [];
    for (const item of items) {
      if (item.type === 'offer') continue;
      const read = item.type === 'document' ? await documentItem(item) : item;
      if (bringBack && (read.type !== 'memorable' || !bringBack.has(keyOf(read)))) continue;
      checked.push(read.type === 'memorable' ? screened(read, { settings: settings(), offTheRecordToo }) : read);
    }
    const captures = checked.flatMap((item) => (item.type === 'memorable' ? item.captures : []));
    const outcomes = captures.length > 0 ? await remember(captures, { bringBack: bringBack !== undefined }) : [];
    const forgotten = [...state.forgotten];
    const verdicts = checked.map((item) => {
      if (item.type !== 'memorable') return item;
      const own = outcomes.splice(0, item.captures.length);
      if (own.includes('forgotten'))
        forgotten.push({ key: keyOf(item), name: item.name, at: item.captures[0]?.at ?? 0 });
      return verdictOn(item.name, own);
    });
    state = { tally: tallied(state.tally, verdicts), offers: withOffers(state.offers, items), forgotten, done };
    yield state;
  }
}
