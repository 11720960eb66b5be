import { randomUUID } from 'node:crypto';
import type { KeptSource, Model } from '../model';
import { type Sample, several, titleOf, turnOf } from '../samples';
import type { Activity } from '../trial';

/** A chat as Claude exports it. */
function newExportedChat(model: Model): Sample {
  const [item, uuid, at] = [model.newItem<KeptSource>(), randomUUID(), Date.UTC(2024, 2)];
  const turns = [0, 1, 2, 3].map((place) => turnOf(item, place, at + place * 1_000));
  const chat_messages = turns.map(({ author, text, at }) => ({
    uuid: randomUUID(),
    sender: author === 'self' ? 'human' : author,
    created_at: new Date(Number(at)).toISOString(),
    text,
  }));
  item.origin = { exported: { uuid, name: titleOf(item), chat_messages } };
  const url = `https://claude.ai/chat/${uuid}`;
  return [item, { kind: 'chat', url, title: titleOf(item), turns, visits: [at + 3_000], pins: [] }];
}

/** Each export also holds chats of earlier ones, forgotten or not. The report on the page is the acknowledgement. */
export const importPage: Activity = async (trial) => {
  const { browser, model } = trial;
  const page = await trial.openTab();
  await page.goto(browser.url('options.html#import'));
  const report = page.locator('[aria-label="This import"][aria-busy="false"]');
  return async () => {
    const earlier = model.pick(4, ({ origin, wasKept }) => wasKept && origin?.exported);
    const samples = several(4, () => newExportedChat(model));
    const chats = [...earlier, ...samples.map(([item]) => item)].map(({ origin }) => origin?.exported);
    const file = {
      name: 'conversations.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(chats)),
    };
    const input = await page.getByLabel('Files to import').elementHandle();
    await model.change(samples, async () => {
      await input?.setInputFiles(file);
      // The field goes as the import starts, and the report of the last one with it.
      await page.waitForFunction((field) => !field?.isConnected, input);
      const headline = await report.getByRole('heading').first().innerText();
      if (headline.includes('stopped')) throw new Error(await report.innerText());
    });
  };
};
