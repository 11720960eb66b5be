import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { bundledModels, type Model, multilingualEmbedder } from '../../lib/core/model-catalogue';
import { fetchModel, type ModelSupply } from './models';

const weights = 'the weights of a small model';
const model: Model = {
  id: 'small',
  repository: 'maker/small',
  revision: 'abc123',
  licence: 'MIT',
  tokenizer: [],
  weights: { path: 'model.onnx', sha256: createHash('sha256').update(weights).digest('hex'), bytes: weights.length },
  maxTokens: 8,
};

type Answer = (response: ServerResponse) => void;
const whole: Answer = (response) => response.end(weights);

let server: Server;
let scratch: string;
let supply: ModelSupply;
let answer: Answer;
let requests: (string | undefined)[];
let reports: string[];

beforeEach(async () => {
  answer = whole;
  requests = [];
  reports = [];
  server = createServer((request, response) => {
    requests.push(request.url);
    answer(response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  scratch = await mkdtemp(join(tmpdir(), 'throughline-models-'));
  supply = {
    cache: join(scratch, 'cache'),
    hub: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stallMs: 30_000,
    report: (message) => reports.push(message),
  };
});

afterEach(async () => {
  server.closeAllConnections();
  server.close();
  await rm(scratch, { recursive: true });
});

const fetchWeights = async (): Promise<string> => readFile(join(await fetchModel(model, supply), 'model.onnx'), 'utf8');

it('downloads the pinned revision once', async () => {
  expect(await fetchWeights()).toBe(weights);
  expect(await fetchWeights()).toBe(weights);
  expect(requests).toEqual(['/maker/small/resolve/abc123/model.onnx']);
});

it('pins every model by commit', () => {
  for (const { revision } of [...bundledModels, multilingualEmbedder]) expect(revision).toMatch(/^[0-9a-f]{40}$/);
});

it('takes the pinned bytes, and no others, from a mirror that has only the main branch', async () => {
  const onMain =
    (bytes: string): Answer =>
    (response) =>
      requests.at(-1)?.includes('/main/') ? response.end(bytes) : response.writeHead(404).end();
  answer = onMain(weights.toUpperCase());
  await expect(fetchWeights()).rejects.toThrow('is corrupt: its SHA-256');
  answer = onMain(weights);
  expect(await fetchWeights()).toBe(weights);
});

it.each<[string, Answer, RegExp]>([
  ['refused', (response) => response.writeHead(403).end(), /the server answered 403/],
  ['dropped', (response) => response.destroy(), /Could not download .*closed/],
  ['cut off', (response) => response.write('the w', () => response.destroy()), /cut off after \d+ of 28 bytes/],
  ['short', (response) => response.end('the w'), /cut off after 5 of 28 bytes/],
  ['overlong', (response) => response.end(`${weights}!`), /more than the expected 28 bytes/],
  ['corrupt', (response) => response.end(weights.toUpperCase()), /is corrupt: its SHA-256/],
])('names the cause of a %s download, keeps none of it, and retries cleanly', async (_, failure, cause) => {
  answer = failure;
  await expect(fetchWeights()).rejects.toThrow(cause);
  expect(await readdir(join(supply.cache, 'small'))).toEqual([]);
  answer = whole;
  expect(await fetchWeights()).toBe(weights);
});

it('gives up on a stalled download', async () => {
  answer = (response) => response.write('the w');
  await expect(fetchModel(model, { ...supply, stallMs: 200 })).rejects.toThrow('it stalled for 0.2 s');
  expect(await readdir(join(supply.cache, 'small'))).toEqual([]);
});

it('reports and replaces a corrupt cached file', async () => {
  await writeFile(join(await fetchModel(model, supply), 'model.onnx'), weights.toUpperCase());
  expect(await fetchWeights()).toBe(weights);
  expect(reports.join('\n')).toMatch(/The cached .*model\.onnx is corrupt/);
});

it("verifies the user's folder, and never turns to the hub instead", async () => {
  supply.folder = join(scratch, 'mine');
  await expect(fetchWeights()).rejects.toThrow(/THROUGHLINE_MODELS holds neither/);
  const copy = join(supply.folder, 'maker', 'small');
  await mkdir(copy, { recursive: true });
  await writeFile(join(copy, 'model.onnx'), 'another model');
  await expect(fetchWeights()).rejects.toThrow(/is corrupt/);
  await writeFile(join(copy, 'model.onnx'), weights);
  expect(await fetchWeights()).toBe(weights);
  expect(requests).toEqual([]);
});
