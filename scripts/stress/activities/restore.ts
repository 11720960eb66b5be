import { digestOf } from '../../../lib/core/intake/identity';
import type { BackupEntry } from '../../../lib/memory/backup/entries';
import { writeBackup } from '../../../lib/memory/backup/file';
import type { Change, Model } from '../model';
import { newChat, newPage, type Sample, several } from '../samples';
import type { Activity } from '../trial';
import { newFact } from './editing';
import { remember } from './steps';

/** Gives the item the entry that another device would have written for it. */
async function addEntry([item, { title, url, turns, visits, pins, space, neverShare }]: Sample): Promise<void> {
  const capture = item.origin?.capture;
  if (capture?.kind !== 'chat' && capture?.kind !== 'page') throw new Error('Only a chat or a page has an entry.');
  const { kind, at } = capture;
  const source = {
    ...{ digest: await digestOf(capture), kind, url, title, space, neverShare, capturedAt: at, changedAt: at },
    turns: turns.map(({ author, text, at }, place) => ({
      ...{ author, text, at: Number(at), cuts: [text.length] },
      id: kind === 'chat' ? `${place}` : 'text',
    })),
    visits: visits.map(Number),
    pins: pins.map(({ quote, at }) => ({ quote, at: Number(at) })),
  };
  item.origin = { capture, entry: { type: 'source', source } };
}

async function newEntries(model: Model): Promise<Change[]> {
  const [item, page] = newPage(model, 1);
  const pins = page.turns.map(({ text, at }) => ({ quote: text, at }));
  const samples: Sample[] = [[item, { ...page, pins, space: 'work' }], ...several(3, () => newChat(model))];
  await Promise.all(samples.map(addEntry));
  const at = Date.now() - 60_000;
  const [written, fact, claim] = newFact(model, at);
  written.origin = {
    entry: { type: 'correction', correction: { kind: 'written', id: crypto.randomUUID(), at, claim } },
  };
  return [...samples, [written, fact]];
}

async function backupOf(entries: BackupEntry[]): Promise<string> {
  let text = '';
  const listed = async function* (): AsyncGenerator<BackupEntry> {
    yield* entries;
  };
  for await (const piece of writeBackup(listed(), Date.now())) text += piece;
  return text;
}

/** Each backup brings new things, and old copies of some that have since grown, been edited or been forgotten. */
export const restore: Activity = async (trial) => {
  const { browser, engine, model } = trial;
  const own = [newChat(model), newPage(model, 1)];
  await Promise.all(own.map(addEntry));
  await remember(trial, own);
  return async () => {
    const earlier = [true, false].flatMap((isKept) =>
      model.pick(8, ({ origin, wasKept, promised }) => wasKept && origin?.entry && Boolean(promised) === isKept),
    );
    const changes = await newEntries(model);
    const text = await backupOf(
      [...earlier, ...changes.map(([item]) => item)].flatMap(({ origin }) => origin?.entry ?? []),
    );
    const file = await browser.control.evaluateHandle((content) => new Blob([content]), text);
    // The handle turns into its blob on the way into the page.
    await model.change(changes, () => engine.backups.restore(file as unknown as Blob, ''));
  };
};
