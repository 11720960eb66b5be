import { waitForPage } from '../scripts/browser/launch';
import { type App, expect, test } from './harness';

type Burst = { acknowledged: string[]; all: string[] };

const body = 'A long note takes a while to seal, index and embed, which leaves room to interrupt it. '.repeat(8);

/** Hands in notes from four senders at once, and calls `interrupt` while they are in flight. */
async function burst(app: App, name: string, interrupt: () => Promise<unknown>): Promise<Burst> {
  const acknowledged: string[] = [];
  let sent = 0;
  let interrupted: Promise<unknown> | undefined;
  const sender = async (): Promise<void> => {
    while (sent < 40) {
      const word = `${name}${sent++}x`;
      await app.saveNote(`${word} ${body}`).then(
        () => acknowledged.push(word),
        () => undefined,
      );
      if (acknowledged.length >= 12) interrupted ??= interrupt();
    }
  };
  await Promise.all([sender(), sender(), sender(), sender()]);
  await interrupted;
  expect(interrupted).toBeDefined();
  return { acknowledged, all: Array.from({ length: sent }, (_, index) => `${name}${index}x`) };
}

async function expectEachOnce({ engine }: App, { acknowledged, all }: Burst): Promise<void> {
  await engine.drainInbox();
  let stored = 0;
  for (const word of all) {
    const { cards } = await engine.recall({ text: word });
    const copies = cards.filter((card) => card.matches.some(({ text }) => text.startsWith(word))).length;
    expect(acknowledged.includes(word) ? [1] : [0, 1], word).toContain(copies);
    stored += copies;
  }
  await expect
    .poll(() => engine.status())
    .toMatchObject({ sources: stored, passages: stored * 2, embedded: stored * 2 });
}

test('stopping the service worker mid-capture loses and duplicates nothing', async ({ app }) => {
  const cdp = await app.context.newCDPSession(app.control);
  const states: string[] = [];
  cdp.on('ServiceWorker.workerVersionUpdated', ({ versions }) =>
    states.push(...versions.map((one) => one.runningStatus)),
  );
  await cdp.send('ServiceWorker.enable');
  await expectEachOnce(app, await burst(app, 'worker', () => cdp.send('ServiceWorker.stopAllWorkers')));
  expect(states).toContain('stopped');
});

test('closing the offscreen document mid-capture loses and duplicates nothing', async ({ app }) => {
  await app.engine.status();
  const offscreen = await waitForPage(app.context, app.url('offscreen.html'));
  await expectEachOnce(
    app,
    await burst(app, 'document', () => app.control.evaluate('chrome.offscreen.closeDocument()')),
  );
  expect(offscreen.isClosed()).toBe(true);
});

test('killing the browser mid-capture loses and duplicates nothing', async ({ app }) => {
  const sent = await burst(app, 'browser', () => app.kill());
  expect(sent.acknowledged.length).toBeLessThan(sent.all.length);
  await expectEachOnce(await app.relaunch(), sent);
});

test('a capture is acknowledged without the engine, and waits for it through a crash', async ({ app }) => {
  await app.engine.status();
  // Holding the writer's lock keeps any new engine from opening the memory.
  await app.control.evaluate(`new Promise((held) => {
    navigator.locks.request('memory-writer', () => new Promise(() => held()));
    chrome.offscreen.closeDocument();
  })`);
  await app.saveNote(`waiting0x ${body}`);
  await app.kill();
  await expectEachOnce(await app.relaunch(), { acknowledged: ['waiting0x'], all: ['waiting0x'] });
});
