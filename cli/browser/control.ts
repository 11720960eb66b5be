import { setTimeout as sleep } from 'node:timers/promises';
import type { JSHandle, Page } from 'playwright-core';
import type { Capture } from '../../lib/core/capture';
import type { Source } from '../../lib/core/source';
import { engineProxy } from '../../lib/protocol/engine/proxy';
import type { Engine } from '../../lib/protocol/engine/types';
import type { Settings } from '../../lib/protocol/settings/settings';
import type { inPage } from './control-page';
import { controlScript } from './control-script';
import type { RunningBrowser } from './launch';

type Handle = JSHandle<typeof inPage>;

const rowsPerWindow = 100;
const handles = new WeakMap<Page, Promise<Handle>>();

function handleOf({ control }: RunningBrowser): Promise<Handle> {
  const handle = handles.get(control) ?? control.evaluateHandle<typeof inPage>(controlScript());
  handles.set(control, handle);
  return handle;
}

/** The engine in the running browser, reached as the side panel reaches it. */
export function engineOf(browser: RunningBrowser): Engine {
  return engineProxy(async (feature, name, args) =>
    (await handleOf(browser)).evaluate(
      ({ engine }, given) => Reflect.get(Reflect.get(engine, given.feature), given.name)(...given.args),
      { feature, name, args },
    ),
  );
}

export async function saveNote(browser: RunningBrowser, text: string): Promise<void> {
  const handle = await handleOf(browser);
  await handle.evaluate(({ send }, note) => send('saveNote', { id: crypto.randomUUID(), text: note }), text);
}

export async function setSettings(browser: RunningBrowser, change: Partial<Settings>): Promise<void> {
  const handle = await handleOf(browser);
  await handle.evaluate((page, given) => page.setSettings(given), change);
}

export async function holdKey(browser: RunningBrowser, master: string): Promise<void> {
  const handle = await handleOf(browser);
  await handle.evaluate((page, given) => page.holdKey(given), master);
}

/** Puts a capture into the inbox, as the background does. */
export async function submitCapture(browser: RunningBrowser, capture: Capture): Promise<void> {
  const handle = await handleOf(browser);
  await handle.evaluate((page, given) => page.submit(given), capture);
}

/** Also waits until the engine has taken them. */
export async function submitCaptures(browser: RunningBrowser, captures: Capture[]): Promise<void> {
  for (const capture of captures) await submitCapture(browser, capture);
  await engineOf(browser).sources.drainInbox();
}

export async function storedSources(browser: RunningBrowser): Promise<Source[]> {
  const engine = engineOf(browser);
  const ids = new Set<string>();
  for (let first = 0, length = 1; first < length; first += rowsPerWindow) {
    const listed = await engine.sources.timeline({}, first, rowsPerWindow);
    length = listed.length;
    for (const row of listed.rows) if ('card' in row) ids.add(row.card.sourceId);
  }
  const read = await Promise.all([...ids].map((id) => engine.sources.read(id)));
  return read.filter((source) => source !== undefined);
}

export async function untilEmbedded(browser: RunningBrowser): Promise<void> {
  for (;;) {
    const { embedded, passages, model } = await engineOf(browser).work.status();
    if (model.state === 'failed') throw new Error(model.reason);
    if (embedded === passages) return;
    await sleep(100);
  }
}
