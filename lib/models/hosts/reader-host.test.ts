import { expose } from 'comlink';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { hostReader } from './reader-host';
import { callTimeoutMs, idleMs } from './worker-calls';

function hosted() {
  const workers = [];
  const read = hostReader(() => {
    const { port1, port2 } = new MessageChannel();
    const worker = { port: port1, ended: false };
    worker.failure = new Promise((fail) => Object.assign(worker, { fail }));
    worker.end = () => {
      worker.ended = true;
      port1.close();
      worker.fail('released');
    };
    expose(([sentence]) => {
      if (sentence === 'throw') throw new Error('bad sentence');
      return sentence === 'hang' ? new Promise(() => undefined) : [sentence];
    }, port2);
    workers.push(worker);
    return worker;
  });
  return { read: (sentence) => read([sentence], 0), workers, ended: () => workers.map(({ ended }) => ended) };
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

it('starts a worker on demand, keeps it through a bad sentence, and ends it when idle', async () => {
  const { read, ended } = hosted();
  expect(ended()).toEqual([]);
  expect(await read('a')).toEqual(['a']);
  await vi.advanceTimersByTimeAsync(idleMs - 1);
  await expect(read('throw')).rejects.toThrow('bad sentence');
  await vi.advanceTimersByTimeAsync(idleMs - 1);
  expect(ended()).toEqual([false]);
  await vi.advanceTimersByTimeAsync(1);
  expect(await read('b')).toEqual(['b']);
  expect(ended()).toEqual([true, false]);
});

it.each([
  ['dies', ([worker]) => worker.fail('out of memory'), 'out of memory'],
  ['hangs', () => vi.advanceTimersByTimeAsync(callTimeoutMs), 'stopped answering'],
])('replaces a worker that %s, and says why', async (_, harm, reason) => {
  const { read, workers, ended } = hosted();
  await Promise.all([expect(read('hang')).rejects.toThrow(reason), harm(workers)]);
  expect(await read('a')).toEqual(['a']);
  expect(ended()).toEqual([true, false]);
});
