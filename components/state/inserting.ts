import { type Signal, signal } from '@preact/signals';
import type { Item } from '../../lib/core/item';
import { clipboard, type Destination, isReleasable } from '../../lib/core/sharing/policy';
import type { TextBox } from '../../lib/protocol/drafts';
import { releaseAndWrite, type WrittenRelease } from '../../lib/protocol/engine/release-and-write';
import type { InsertPlace, RouteInput } from '../../lib/protocol/routes';
import { send } from '../../lib/protocol/send';
import { counted } from '../wording/phrases';
import { whyWithheld } from '../wording/sharing';
import { engine } from './engine';
import { showToast } from './toasts';

type Insertion = {
  items: Item[];
  place: InsertPlace;
  /** The keys of withheld items that the user has released. */
  anyway?: string[];
  /** The key of the one item that the user clicked on, which may be private. */
  clicked?: [string];
  /** Insert nothing unless every item is allowed. */
  isWhole?: boolean;
  /** What to insert, if not a plain block. */
  compose?(sent: Item[]): string;
  onInserted?(sent: Item[]): Promise<void>;
};

/** An insertion that waits for the answer to a site's first-use question. */
export const waitingInsertion: Signal<{ destination: Destination; resume(): Promise<void> } | undefined> = signal();

const copied = 'Copied. Paste it where you need it.';

async function copyBlock(block: string): Promise<void> {
  await navigator.clipboard.writeText(block);
  showToast(copied);
}

/** Copies items to the clipboard. The destination is unknown, so only what is private or never shared is withheld. */
export async function copyItems(items: Item[], clicked?: [string]): Promise<void> {
  const request = {
    destination: clipboard,
    way: 'panel',
    items,
    clicked,
    anyway: items.map(({ key }) => key),
  } as const;
  const { result, withheld } = await releaseAndWrite(engine, request, async (block) => {
    await navigator.clipboard.writeText(block);
    return { inserted: true };
  });
  if (result?.inserted === false) throw new Error(result.reason);
  showToast(`${result ? copied : 'Nothing was copied.'}${await withheldSentence(withheld)}`);
}

export async function withheldSentence(withheld: WrittenRelease['withheld']): Promise<string> {
  const verdicts = Object.values(withheld);
  if (verdicts.length === 0) return '';
  const rules = await engine.sharing.rules();
  const reasons = new Set(verdicts.map((verdict) => whyWithheld(verdict, rules)));
  return ` ${counted(verdicts.length, 'item')} stayed out. ${[...reasons].join('. ')}.`;
}

async function report(
  box: TextBox,
  insertion: Insertion,
  { sent, withheld, block, result }: WrittenRelease,
): Promise<void> {
  if (result?.inserted === false) return showToast(result.reason, { label: 'Copy', run: () => copyBlock(block) });
  const rest = insertion.items.filter(({ key }) => withheld[key] && isReleasable(withheld[key]));
  const anyway = [...(insertion.anyway ?? []), ...rest.map(({ key }) => key)];
  const joinsBlock = result && insertion.place !== 'caret' && !insertion.compose;
  const again: Insertion = joinsBlock
    ? { ...insertion, anyway, items: [...sent, ...rest], place: 'block' }
    : { ...insertion, anyway, items: insertion.isWhole ? insertion.items : rest };
  const release = rest.length > 0 ? { label: 'Insert anyway', run: () => insertItems(box, again) } : undefined;
  showToast(`${result ? 'Inserted.' : 'Nothing was inserted.'}${await withheldSentence(withheld)}`, release);
  if (result) await insertion.onInserted?.(sent);
}

async function insertNow(box: TextBox, insertion: Insertion): Promise<void> {
  const { items, place, anyway, clicked, isWhole, compose } = insertion;
  const { destination } = box;
  const handed = await releaseAndWrite(
    engine,
    { destination, way: 'panel', items, anyway, clicked, isWhole },
    (text) => send('insertText', { box, text, place }),
    compose,
  );
  const isUnasked = !handed.result && Object.values(handed.withheld).some(({ reason }) => reason === 'unasked');
  waitingInsertion.value = isUnasked ? { destination, resume: () => insertItems(box, insertion) } : undefined;
  if (!isUnasked) await report(box, insertion, handed);
}

const underWay = new Set<string>();

/** Inserts what the box's site may receive, and tells the user what happened. A double click inserts once. */
export async function insertItems(box: TextBox, insertion: Insertion): Promise<void> {
  const name = JSON.stringify([box.documentId, insertion.items.map(({ key, text }) => [key, text]), insertion.anyway]);
  if (underWay.has(name)) return;
  underWay.add(name);
  await navigator.locks.request('inserting', () => insertNow(box, insertion).finally(() => underWay.delete(name)));
}

/** Offers Copy where the tab has no box to take the items. */
export async function insertInTab(tab: RouteInput<'findTextBox'>, insertion: Insertion): Promise<void> {
  const { box, reason } = await send('findTextBox', tab);
  if (box) await insertItems(box, insertion);
  else showToast(reason, { label: 'Copy', run: () => copyItems(insertion.items, insertion.clicked) });
}
