import { afterEach, expect, it, vi } from 'vitest';
import { defaultEmbedder } from '../../core/model-catalogue';
import { ModelHost } from './host';
import { longestPassagePauseMs, passagePauseMs } from './job-queue';
import { idleMs } from './worker-calls';

function hostWith({ adapter = 'none', processor = 'auto', fails = () => false } = {}) {
  const log = [];
  const host = new ModelHost({
    model: defaultEmbedder,
    processor,
    findAdapter: async () => adapter,
    onChange() {},
    async openReranker() {
      log.push('open reranker');
      if (fails('reranker', 'load')) throw new Error('cannot load');
      return {
        close: () => log.push('close reranker'),
        async rerank(_, passage) {
          if (fails('reranker', 'run')) throw new Error('cannot run');
          log.push(passage);
          return passage.length;
        },
      };
    },
    async open(_, device) {
      log.push(`open ${device}`);
      if (fails(device, 'load')) throw new Error('cannot load');
      return {
        device,
        threads: 1,
        close: () => log.push('close'),
        async embed(texts) {
          if (fails(device, 'run')) throw new Error('cannot run');
          log.push(...texts);
          return texts.map((text) => Float32Array.of(text.length));
        },
      };
    },
  });
  return { host, log };
}

afterEach(() => vi.useRealTimers());

it.each([
  ['auto', 'real', 'webgpu'],
  ['auto', 'software', 'wasm'],
  ['cpu', 'real', 'wasm'],
  ['gpu', 'software', 'webgpu'],
  ['gpu', 'none', 'wasm'],
])('with %s and a %s adapter runs on %s', async (processor, adapter, device) => {
  const { host } = hostWith({ processor, adapter });
  await host.warmUp();
  expect(host.state).toMatchObject({ state: 'ready', device });
});

it('moves to a fresh WASM worker when the GPU fails in the middle of its work', async () => {
  const { host, log } = hostWith({ adapter: 'real', fails: (device, step) => device === 'webgpu' && step === 'run' });
  await host.embedQuery('q');
  expect(log).toEqual(['open webgpu', 'close', 'open wasm', 'q']);
});

it('lets a query overtake waiting passages, which keep their order in the result', async () => {
  const { host, log } = hostWith();
  const [vectors] = await Promise.all([host.embedPassages(['ccc', 'a', 'bb']), host.embedQuery('q')]);
  expect(log).toEqual(['open wasm', 'a', 'q', 'bb', 'ccc']);
  expect(vectors.map(([length]) => length)).toEqual([3, 1, 2]);
});

it('stops trying after two failures, until it is asked to warm up', async () => {
  let broken = true;
  const { host, log } = hostWith({ fails: () => broken });
  await expect(host.embedQuery('q')).rejects.toThrow('cannot load');
  await expect(host.embedQuery('q')).rejects.toThrow('cannot load');
  expect([host.state, log.length]).toEqual([{ state: 'failed', reason: 'cannot load' }, 2]);
  broken = false;
  await host.warmUp();
  expect(host.state.state).toBe('ready');
});

it('releases the worker when idle, and starts another on demand', async () => {
  vi.useFakeTimers();
  const { host, log } = hostWith();
  for (const pause of [idleMs - 1, idleMs, 0]) {
    await host.embedQuery('q');
    await vi.advanceTimersByTimeAsync(pause);
  }
  expect(log).toEqual(['open wasm', 'q', 'q', 'close', 'open wasm', 'q']);
});

const { signal } = new AbortController();

it('warms the reranker up after the embedder, and releases both when idle', async () => {
  vi.useFakeTimers();
  const { host, log } = hostWith();
  await host.warmUp();
  await vi.advanceTimersByTimeAsync(idleMs);
  expect(log.slice(0, 2)).toEqual(['open wasm', 'open reranker']);
  expect(log.slice(2).sort()).toEqual(['close', 'close reranker']);
});

it('reranks behind queries and ahead of passages, and skips a pair that was given up while it waited', async () => {
  const { host, log } = hostWith();
  await host.warmUp();
  const stale = new AbortController();
  const work = Promise.allSettled([
    host.embedQuery('first'),
    host.embedPassages(['passage']),
    host.rerank('q', 'stale', stale.signal),
    host.rerank('q', 'pair', signal),
    host.embedQuery('second'),
    host.embedQuery('third'),
  ]);
  stale.abort();
  expect((await work).slice(2, 4)).toMatchObject([{ reason: { name: 'AbortError' } }, { value: 4 }]);
  expect(log.slice(2)).toEqual(['first', 'second', 'third', 'pair', 'passage']);
});

it.each(['load', 'run'])('leaves a reranker that cannot %s alone until the next warm-up', async (failing) => {
  let broken = true;
  const { host, log } = hostWith({ fails: (model, step) => broken && model === 'reranker' && step === failing });
  await host.embedQuery('before');
  for (const pair of ['a', 'b']) await expect(host.rerank('q', pair, signal)).rejects.toThrow(`cannot ${failing}`);
  await host.embedQuery('after');
  expect(log.filter((entry) => entry !== 'close reranker')).toEqual(['open wasm', 'before', 'open reranker', 'after']);
  broken = false;
  await host.warmUp();
  expect(await host.rerank('q', 'abc', signal)).toBe(3);
});

it('holds passages back while searches keep coming, but not for ever', async () => {
  vi.useFakeTimers();
  const { host, log } = hostWith();
  const searchFor = async (ms) => {
    for (let spent = 0; spent < ms; spent += passagePauseMs / 3) {
      await host.embedQuery('q');
      await vi.advanceTimersByTimeAsync(passagePauseMs / 3);
    }
  };
  await host.embedQuery('q');
  const embedding = host.embedPassages(['a', 'bb']);
  await searchFor(longestPassagePauseMs / 2);
  expect(log).not.toContain('a');
  await searchFor(longestPassagePauseMs);
  expect(log.filter((entry) => entry !== 'q')).toEqual(['open wasm', 'a']);
  await vi.advanceTimersByTimeAsync(passagePauseMs);
  expect(await embedding).toHaveLength(2);
});
