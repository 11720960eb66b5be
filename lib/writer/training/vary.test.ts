import { afterAll, expect, it } from 'vitest';
import { everything, personal, sample } from '../../../tests/support/training';
import { rewording, writerServer } from '../../../tests/support/writer-server';
import { varyExamples } from './vary';

const server = await writerServer();
afterAll(server.close);
const endpoint = { kind: 'endpoint', url: server.url, model: 'sample-model', key: '' };

async function varied(reply, grant = everything, signal = new AbortController().signal) {
  const s = await sample();
  const { sharing } = s.memory;
  await sharing.edit({ action: 'grant', destination: 'writer', grant });
  const engine = { sharing, activity: sharing.activity };
  [server.reply, server.requests.length] = [reply, 0];
  const examples = await s.draft();
  const outcome = await varyExamples(examples, endpoint, engine, signal, () => {});
  const written = await s.write(outcome.examples);
  expect(written.supervised + written.pairs).toBe(examples.length);
  return { ...outcome, ...written, log: sharing.activity.list(), write: s.write };
}
const based = (text) => text.replace(/^You live in/, 'According to your notes, you are based in');

it('takes a writer’s honest wording, and sends it only what its own grant allows', async () => {
  const {
    all,
    withheld,
    log,
    varied: count,
  } = await varied(
    rewording((text) => `<think>Hm.</think>${based(text)}`),
    personal,
  );
  expect(all).toContain('According to your notes, you are based in Porto');
  expect([count, withheld > 0]).toEqual([3, true]);
  expect(JSON.stringify(server.requests)).not.toContain('peanut');
  expect(log.map(({ destination }) => destination).sort()).toEqual(['training', 'writer']);
});

it('keeps the plain wording where the writer lies', async () => {
  const lie = (text) => {
    const changed = text
      .replace('Porto', 'Madrid')
      .replace('212', '99')
      .replace('did not', 'did')
      .replace('allergic', 'not allergic');
    return changed === text ? `${text} You own a yacht.` : changed;
  };
  const { all, refused, varied: count, examples, write } = await varied(rewording(lie));
  expect([count, refused]).toEqual([0, server.requests.length]);
  expect(refused).toBeGreaterThan(20);
  expect(all).not.toMatch(/Madrid|99 granite|did leave|not allergic|yacht/);
  expect((await write(examples.map((example) => ({ ...example, varied: lie(example.reply.text) })))).varied).toBe(0);
});

it('loses nothing when the writer fails or is stopped midway', async () => {
  const honestly = rewording((text) => `For context: ${text}`);
  const failing = await varied((response, body) =>
    server.requests.length > 5 ? response.writeHead(500).end() : honestly(response, body),
  );
  expect(failing).toMatchObject({ varied: 5, failure: expect.stringContaining('answered 500') });
  const stop = new AbortController();
  const stopped = await varied(
    (response, body) => (server.requests.length > 2 ? stop.abort() : honestly(response, body)),
    everything,
    stop.signal,
  );
  expect([stopped.varied, stopped.failure]).toEqual([2, undefined]);
});
