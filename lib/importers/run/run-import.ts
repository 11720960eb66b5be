import type { Engine } from '../../protocol/engine/types';
import type { Settings } from '../../protocol/settings/settings';
import type { CapturesItem, ImportBatch, ImportItem, ProposedNote, Skipped } from '../item';
import { checkedAgainstRules } from './check-item';
import { documentItem } from './document-item';
import { type ImportTally, tallied, verdictOn } from './tally';

/** An item that stayed out because the user had forgotten it. Its `key` is the same whenever the input is read. */
type ForgottenItem = { key: string; name: string; at: number };

export type ImportState = {
  tally: ImportTally;
  proposedNotes: ProposedNote[];
  forgotten: ForgottenItem[];
  done: number;
};

type ImportParts = {
  remember: Engine['sources']['remember'];
  /** Asked again for each batch, so that a rule made meanwhile applies to the rest. */
  settings(): Settings;
  offTheRecordToo: boolean;
  /** Imports only the forgotten items with these keys. */
  bringBack?: Set<string>;
};

function keyOf({ name, captures: [first] }: CapturesItem): string {
  if (first?.kind === 'chat') return first.conversation;
  return first?.kind === 'link' ? first.url : `${first?.at} ${name}`;
}

/**
 * Keeps the latest proposed note for each label, since instructions repeat in every conversation and change over time.
 */
function withLatestProposals(known: ProposedNote[], items: ImportItem[]): ProposedNote[] {
  const latest = new Map(known.map((note) => [note.label, note]));
  for (const item of items) {
    if (item.type !== 'proposedNote' || !item.text.trim()) continue;
    if (item.at > (latest.get(item.label)?.at ?? -1)) latest.set(item.label, item);
  }
  return [...latest.values()];
}

/** Stores the batches, and yields the state after each. Everything that a state counts is already in the memory. */
export async function* runImport(
  batches: AsyncIterable<ImportBatch>,
  before: ImportTally,
  { remember, settings, offTheRecordToo, bringBack }: ImportParts,
): AsyncGenerator<ImportState> {
  if (!settings().agreed) throw new Error('Nothing is imported until you agree, on the welcome page.');
  let state: ImportState = { tally: before, proposedNotes: [], forgotten: [], done: 0 };
  for await (const { items, done } of batches) {
    const checked: (CapturesItem | Skipped)[] = [];
    for (const item of items) {
      if (item.type === 'proposedNote') continue;
      const read = item.type === 'document' ? await documentItem(item) : item;
      if (bringBack && (read.type !== 'memorable' || !bringBack.has(keyOf(read)))) continue;
      checked.push(
        read.type === 'memorable' ? checkedAgainstRules(read, { settings: settings(), offTheRecordToo }) : read,
      );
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
    state = {
      tally: tallied(state.tally, verdicts),
      proposedNotes: withLatestProposals(state.proposedNotes, items),
      forgotten,
      done,
    };
    yield state;
  }
}
