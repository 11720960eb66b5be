import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { waitForPage } from '../cli/browser/launch';
import { chainPage, sleeperPage } from '../cli/demo/sample';
import { readPage, search } from '../cli/demo/steps';
import { fetchModel } from '../cli/extension/models';
import { multilingualEmbedder } from '../lib/core/model-catalogue';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { type Hub, serveHub } from './harness/hub';

/** "How can I sleep well on a sleeper train?" */
const question = '寝台列車でよく眠るにはどうすればいいですか';
const japaneseNote = 'サンプルのメモです。味噌汁には豆腐とわかめを入れて、最後にねぎを散らします。';

let modelDir: string;
let hub: Hub;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  modelDir = await fetchModel(multilingualEmbedder);
});
test.beforeEach(async () => {
  hub = await serveHub(multilingualEmbedder, modelDir);
});
test.afterEach(() => hub.close());

async function start(launch) {
  const app = await launch({ args: hub.args });
  const welcome = await waitForPage(app.context, app.url('options.html#welcome'));
  await app.agree();
  await welcome.close();
  return app;
}

async function untilReady({ engine }, multilingual) {
  const state = async () => {
    const { languages, passages, embedded } = await engine.work.status();
    return { multilingual: languages.multilingual, problem: languages.problem, waiting: passages - embedded };
  };
  await expect.poll(state, { timeout: 90_000 }).toEqual({ multilingual, problem: undefined, waiting: 0 });
}

function holdsFiles({ control }) {
  return control.evaluate(
    async (id) => (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).includes(id),
    multilingualEmbedder.id,
  );
}

test('a Japanese question finds an English page once the offered model is downloaded', async ({ launch }) => {
  let app = await start(launch);
  await app.context.addCookies([{ name: 'id', value: '1', url: 'https://huggingface.co', sameSite: 'None' }]);
  await readPage(app, chainPage);
  await readPage(app, sleeperPage);
  const panel = await app.openPanel();
  const offer = panel.getByRole('region', { name: 'Other languages' });
  await expect(await search(panel, question)).toHaveCount(0);
  await expect(offer).toBeHidden();
  for (const number of [1, 2, 3]) await app.saveNote(`${japaneseNote}${number}`);
  await expect(offer).toContainText('Japanese');
  await expectAccessible(panel);
  expect(hub.requests).toEqual([]);

  await offer.getByRole('button', { name: 'Download' }).click();
  await expect(offer.getByRole('progressbar')).toBeVisible();
  await expect((await search(panel, 'earplugs')).first()).toContainText(sleeperPage.title);
  await untilReady(app, true);
  await expect(offer).toBeHidden();
  await expect((await search(panel, question)).first()).toContainText(sleeperPage.title);
  expect(hub.requests.map(({ headers }) => headers.cookie ?? headers.referer)).toEqual(Array(8).fill(undefined));

  app = await app.relaunch();
  await untilReady(app, true);
  await expect
    .poll(async () => (await app.engine.recall.search({ text: question })).cards[0]?.title)
    .toBe(sleeperPage.title);
  expect([hub.requests.length, await holdsFiles(app)]).toEqual([8, true]);

  const settings = await app.visit(app.url('options.html#settings'));
  await settings.getByRole('button', { name: 'Go back to English' }).click();
  await untilReady(app, false);
  await expect.poll(() => holdsFiles(app)).toBe(false);
  await expect
    .poll(async () => (await app.engine.recall.search({ text: 'resting in a railway bed' })).cards[0]?.title)
    .toBe(sleeperPage.title);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('a download that fails names the cause and leaves nothing, and the offer can be refused', async ({ launch }) => {
    let app = await start(launch);
    let panel = await app.openPanel();
    const offer = panel.getByRole('region', { name: 'Other languages' });
    await expect(offer).toContainText('German');
    const download = offer.getByRole('button', { name: 'Download' });
    const failures = {
      'huggingface.co answered 503': (response) => response.writeHead(503).end(),
      'config.json was cut off': (response, bytes) => response.write(bytes.subarray(0, 99), () => response.destroy()),
      'config.json is corrupt': (response, bytes) => response.end(bytes.reverse()),
      'config.json is the wrong file': (response, bytes) => response.end(Buffer.concat([bytes, bytes])),
      'huggingface.co is out of reach': (response) => response.destroy(),
    };
    for (const [cause, send] of Object.entries(failures)) {
      hub.send = send;
      await download.click();
      await expect(offer.getByRole('alert')).toContainText(cause);
    }

    hub.send = (response, bytes) => (bytes.length > 1e7 ? response.write(bytes.subarray(0, 1e7)) : response.end(bytes));
    await download.click();
    await expect(offer.getByRole('progressbar')).toHaveAttribute('value', '0.14');
    await expectAccessible(panel);
    expect(await holdsFiles(app)).toBe(true);
    await offer.getByRole('button', { name: 'Cancel' }).click();
    await expect(download).toBeVisible();
    await expect(offer.getByRole('alert')).toBeHidden();
    expect(await holdsFiles(app)).toBe(false);

    await offer.getByRole('button', { name: 'No thanks' }).click();
    await expect(offer).toBeHidden();
    app = await app.relaunch();
    panel = await app.openPanel();
    await expect(panel.getByText('Nothing remembered yet')).toBeVisible();
    await expect(panel.getByRole('region', { name: 'Other languages' })).toBeHidden();
    expect((await app.engine.work.status()).languages).toMatchObject({ declined: true, multilingual: false });
  });
});

test('the model comes from a folder, once its files are complete and intact', async ({ launch }) => {
  const app = await start(launch);
  await app.saveNote(sleeperPage.paragraphs[0]);
  const settings = await app.visit(app.url('options.html#settings'));
  const folder = test.info().outputPath('model');
  const pick = async () => {
    const chooser = settings.waitForEvent('filechooser');
    await settings.getByRole('button', { name: 'Use a folder' }).click();
    await (await chooser).setFiles(folder);
  };
  await mkdir(join(folder, '1_Pooling'), { recursive: true });
  await writeFile(join(folder, '1_Pooling', 'config.json'), '{}');
  await pick();
  await expect(settings.getByRole('alert')).toContainText('The folder lacks tokenizer.json');

  await cp(modelDir, folder, { recursive: true });
  const tokenizer = join(folder, 'tokenizer.json');
  const intact = await readFile(tokenizer);
  await writeFile(tokenizer, Buffer.from(intact).fill(0, 5_000, 5_001));
  await pick();
  await expect(settings.getByRole('alert')).toContainText('tokenizer.json is corrupt');
  await expectAccessible(settings);

  await writeFile(tokenizer, intact);
  await pick();
  await untilReady(app, true);
  await rm(folder, { recursive: true });
  expect((await app.engine.recall.search({ text: question })).cards[0].matches[0].text).toBe(sleeperPage.paragraphs[0]);
  expect(hub.requests).toEqual([]);
});
