import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { waitForPage } from '../cli/browser/launch';
import { buildDir } from '../cli/system/folders';
import { defaultEmbedder, reranker } from '../lib/core/model-catalogue';
import { idleMs } from '../lib/models/hosts/worker-calls';
import { expect, test } from './harness';
import { downloaded } from './harness/forms';

const softwareAdapter = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
const notes = ['My dog is scared of thunder.', 'The invoice is due on Monday.'];

const inModel = (model, file) => join('models', model.id, file.path);

async function buildWith(file, change) {
  const extensionDir = test.info().outputPath('extension');
  await cp(buildDir, extensionDir, { recursive: true });
  const path = join(extensionDir, file);
  const intact = await readFile(path);
  await writeFile(path, change(Buffer.from(intact)));
  return { extensionDir, mend: () => writeFile(path, intact) };
}

async function addNotes(app) {
  await app.agree();
  for (const note of notes) await app.saveNote(note);
}

async function expectMeaning({ engine }, model, embedded = notes.length) {
  const patient = { timeout: 150_000 };
  await expect.poll(() => engine.work.status(), patient).toMatchObject({ embedded, model });
  // A search gives up on a model that takes too long, as it may on a busy machine. Warming up waits for what it left behind.
  const search = () => engine.models.warmUp().then(() => engine.recall.search({ text: 'pet frightened by storms' }));
  await expect
    .poll(async () => (await search()).cards[0]?.matches[0], patient)
    .toMatchObject({ text: notes[0], reasons: ['meaning'] });
}

async function modelsWorkers({ cdp }, script = 'models-worker') {
  const { targetInfos } = await cdp.send('Target.getTargets', { filter: [{ type: 'worker' }] });
  return targetInfos.filter(({ url }) => url.includes(script)).length;
}

test('beside a software adapter the model runs on threaded WASM, and it and the reader are released when idle', async ({
  launch,
}) => {
  const app = await launch({ args: softwareAdapter });
  expect(await app.control.evaluate(async () => (await navigator.gpu.requestAdapter()).info.isFallbackAdapter)).toBe(
    true,
  );
  await addNotes(app);
  await expectMeaning(app, { state: 'ready', device: 'wasm', runtime: 'kernel' });
  const cores = await app.control.evaluate(() => navigator.hardwareConcurrency);
  expect((await app.engine.work.status()).model.threads).toBeGreaterThanOrEqual(Math.min(2, cores));
  expect(await modelsWorkers(app)).toBeGreaterThan(0);
  expect((await modelsWorkers(app, 'thread-worker')) > 0).toBe(cores > 1);
  await expect.poll(() => modelsWorkers(app, 'reader-worker')).toBe(1);
  const offscreen = await waitForPage(app.context, app.url('offscreen.html'));
  const engine = offscreen.workers().find((worker) => worker.url().includes('engine-worker'));
  // The minute without work passes in a second, once.
  await engine.evaluate((minute) => {
    const wait = setTimeout;
    globalThis.setTimeout = (then, ms) => wait(then, ms === minute ? 1_000 : ms);
    globalThis.slowDown = () => Object.assign(globalThis, { setTimeout: wait });
  }, idleMs);
  await app.engine.models.warmUp();
  await app.saveNote('I am allergic to peanuts.');
  await expect.poll(() => app.engine.profile.facts()).toContainEqual(expect.objectContaining({ slot: 'allergy' }));
  await expect.poll(() => modelsWorkers(app)).toBe(0);
  await expect.poll(() => modelsWorkers(app, 'thread-worker')).toBe(0);
  await expect.poll(() => modelsWorkers(app, 'reader-worker')).toBe(0);
  await engine.evaluate(() => globalThis.slowDown());
  expect((await app.engine.work.status()).model).toEqual({ state: 'idle' });
  await app.engine.models.warmUp();
  await expectMeaning(app, { state: 'ready', device: 'wasm' }, notes.length + 1);
});

test('the model runs on WebGPU when the user asks for it', async ({ launch }) => {
  const app = await launch({ args: softwareAdapter });
  await app.engine.models.setProcessor('gpu');
  await addNotes(app);
  await expectMeaning(app, { state: 'ready', device: 'webgpu' });
});

test('WebGPU that embeds the reference text wrongly gives way to WASM', async ({ launch }) => {
  // The weights still load, but one matrix in the last layer is blank.
  const { extensionDir } = await buildWith(inModel(defaultEmbedder, defaultEmbedder.gpuWeights), (bytes) =>
    bytes.fill(0, bytes.length - 2_300_000, bytes.length - 200_000),
  );
  const app = await launch({ extensionDir, args: softwareAdapter });
  await app.engine.models.setProcessor('gpu');
  await addNotes(app);
  await expectMeaning(app, { state: 'ready', device: 'wasm' });
});

test('a browser that cannot compile the kernel runs the model on onnxruntime', async ({ launch }) => {
  const { extensionDir } = await buildWith('wasm/bert.wasm', (bytes) => bytes.subarray(0, 100));
  const app = await launch({ extensionDir });
  await addNotes(app);
  await expectMeaning(app, { state: 'ready', device: 'wasm', runtime: 'onnxruntime' });
});

test('a kernel that computes wrongly gives way for both models, and its threads end', async ({ launch }) => {
  const lastTermOfExp = Buffer.from(Float32Array.of(0.693124).buffer);
  const { extensionDir } = await buildWith('wasm/bert.wasm', (bytes) => {
    for (let at = bytes.indexOf(lastTermOfExp); at >= 0; at = bytes.indexOf(lastTermOfExp)) bytes.writeFloatLE(-9, at);
    return bytes;
  });
  const app = await launch({ extensionDir });
  await addNotes(app);
  await expectMeaning(app, { state: 'ready', device: 'wasm', runtime: 'onnxruntime' });
  expect((await app.engine.recall.search({ text: 'dog invoice' })).cards).toHaveLength(2);
  await expect.poll(() => modelsWorkers(app)).toBe(2);
  await expect.poll(() => modelsWorkers(app, 'thread-worker')).toBe(0);
});

test('without a model, words still find things, the panel says so, and a retry recovers', async ({ launch }) => {
  const { extensionDir, mend } = await buildWith(inModel(defaultEmbedder, defaultEmbedder.weights), (bytes) =>
    bytes.subarray(0, 1000),
  );
  const app = await launch({ extensionDir });
  await addNotes(app);
  const panel = await app.openPanel();
  await panel.getByRole('searchbox').fill('invoice');
  await expect(panel.locator('mark')).toHaveText(['invoice']);
  await expect(panel.getByText(/Search by meaning could not start/)).toBeVisible();
  await mend();
  await panel.getByRole('button', { name: 'Try again' }).click();
  await expectMeaning(app, { state: 'ready', device: 'wasm' });
  await expect(panel.getByText(/Search by meaning could not start/)).toBeHidden();
});

test('a broken reranker leaves search by meaning alone, and a mended one runs beside it', async ({ launch }) => {
  const { extensionDir, mend } = await buildWith(inModel(reranker, reranker.weights), (bytes) =>
    bytes.subarray(0, 1000),
  );
  const app = await launch({ extensionDir });
  await addNotes(app);
  // A worker that fails is ended, so two that outlast a search with two results have both done their work.
  for (const workers of [1, 2]) {
    await app.engine.models.warmUp();
    await expectMeaning(app, { state: 'ready' });
    expect((await app.engine.recall.search({ text: 'dog invoice' })).cards).toHaveLength(2);
    await expect.poll(() => modelsWorkers(app)).toBe(workers);
    await mend();
  }
});

test('a broken reader of facts is named in the panel and the diagnostics, and a retry recovers', async ({ launch }) => {
  const script = (await readdir(join(buildDir, 'assets'))).find((name) => name.startsWith('reader-worker'));
  const { extensionDir, mend } = await buildWith(join('assets', script), () => 'throw new Error("Out of order.");');
  const app = await launch({ extensionDir });
  await app.agree();
  await app.saveNote('I live in Porto.');
  const panel = await app.openPanel();
  const notice = panel.getByRole('alert').filter({ hasText: 'Some background work failed' });
  await notice.getByText('Why').click();
  await expect(notice).toContainText(/Work on facts about you failed: .*Out of order/);

  const options = await app.visit(app.url('options.html#data'));
  const file = await downloaded(options, () => options.getByRole('button', { name: 'Save diagnostics' }).click());
  const diagnostics = await readFile(file, 'utf8');
  expect(Object.keys(JSON.parse(diagnostics).memory.failures)).toContain('facts about you');
  expect(diagnostics).not.toMatch(/Porto|Out of order/);

  await mend();
  await notice.getByRole('button', { name: 'Try again' }).click();
  await expect(notice).toBeHidden();
  expect(await app.engine.profile.facts()).toMatchObject([{ value: 'Porto' }]);
});
