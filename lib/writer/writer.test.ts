import { Readable } from 'node:stream';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { done, piece, writerServer } from '../../tests/support/writer-server';
import { isOnThisMachine, parseEndpointUrl } from './choice';
import { completionFrom } from './endpoint';
import { runWriter } from './write';

const server = await writerServer();
afterAll(server.close);
const endpoint = { kind: 'endpoint', url: server.url, model: 'sample-model', key: 'sample-key' };
const city = { key: 'city', label: 'City', text: 'Porto', sourceIds: [] };
const writing = (signal = new AbortController().signal, to = endpoint) =>
  runWriter(to, { kind: 'answer', question: 'Where do I live?' }, [city], signal);

async function written(reply) {
  server.reply = reply;
  return (await Readable.from(writing()).toArray()).at(-1);
}

it('sends numbered notes with the key, and reads the stream wherever its bytes are split', async () => {
  const stream = Buffer.from(
    `: hello\n\n${piece('<think>hm</think>In Pôr')}${piece('to\u200B 🌉 [1].')}${done}`.replaceAll('\n', '\r\n'),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(stream.length), async (cut) => {
      const text = await written((response) =>
        response.write(stream.subarray(0, cut), () => response.end(stream.subarray(cut))),
      );
      expect(text).toBe('In Pôrto 🌉 [1].');
    }),
    { seed: 6, numRuns: 25 },
  );
  expect(server.requests.at(-1)).toMatchObject({
    url: '/v1/chat/completions',
    headers: { authorization: 'Bearer sample-key' },
    body: expect.stringContaining('[1] City: Porto'),
  });
});

it('never shows any part of the reasoning, however it is cut into pieces', async () => {
  const whole = '\n<think>\nNote [1] says: “a < b”\n</think>\n\nIn Porto, 1 < 2 [1].';
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 9 }), async (size) => {
      const pieces = whole.match(new RegExp(`.{1,${size}}`, 'gs'));
      server.reply = (response) => response.end(pieces.map(piece).join('') + done);
      const shown = await Readable.from(writing()).toArray();
      expect(shown.filter((text) => !'In Porto, 1 < 2 [1].'.startsWith(text))).toEqual([]);
      expect(shown.at(-1)).toBe('In Porto, 1 < 2 [1].');
    }),
    { seed: 6, numRuns: 12, examples: [[1]] },
  );
  expect(await written((response) => response.end(piece('It says Porto.</think>Porto.') + done))).toBe('Porto.');
});

it('understands a server that does not stream', async () => {
  expect(await written((response) => response.end('{"choices":[{"message":{"content":"Porto."}}]}'))).toBe('Porto.');
});

it.each([
  [
    'answered 401: Bad key. Check the key.',
    (response) => response.writeHead(401).end('{"error":{"message":"Bad key"}}'),
  ],
  ['answered 502.', (response) => response.writeHead(502).end('<html>Bad gateway')],
  ['cannot be reached', (response) => response.writeHead(307, { location: '/v1/models' }).end()],
  ['broke off', (response) => response.write(piece('In'), () => response.socket.end())],
  ['stopped before it had finished', (response) => response.end(piece('In'))],
  ['not a chat completion', (response) => response.end('data: {"choices": [\n\n')],
  ['not a chat completion', (response) => response.end('<html>Welcome')],
  ['The writer failed: out of memory', (response) => response.end('data: {"error":"out of memory"}\n\n')],
  ['wrote nothing', (response) => response.end(done)],
  ['wrote nothing but its reasoning', (response) => response.end(piece('<think>Note [1] says') + done)],
  ['went on past 20,000 characters', (response) => response.write(piece('la '.repeat(7_000)))],
])('says that it %s', async (message, reply) => {
  await expect(written(reply)).rejects.toThrow(message);
});

it.each([
  [{ firstMs: 20, nextMs: 60_000 }, () => {}],
  [{ firstMs: 60_000, nextMs: 20 }, (response) => response.write(piece('In'))],
])('gives up on a silent server (%j)', async (waits, reply) => {
  server.reply = reply;
  const pieces = completionFrom(endpoint, { system: '', user: '' }, new AbortController().signal, waits);
  await expect(Readable.from(pieces).toArray()).rejects.toThrow('was silent for 0.02 seconds');
});

it('hangs up when it is cancelled, and names a server that has stopped', async () => {
  const own = await writerServer();
  const closed = new Promise((resolve) => {
    own.reply = (response) => response.on('close', resolve).write(piece('In'));
  });
  const cancel = new AbortController();
  const texts = writing(cancel.signal, { ...endpoint, url: own.url });
  expect((await texts.next()).value).toBe('In');
  cancel.abort();
  await expect(texts.next()).rejects.toThrow('aborted');
  await closed;
  await own.close();
  await expect(writing(undefined, { ...endpoint, url: own.url }).next()).rejects.toThrow('cannot be reached');
});

it.each([
  [' localhost:11434 ', 'http://localhost:11434/v1', true],
  ['http://127.0.0.1:8080/v1/chat/completions', 'http://127.0.0.1:8080/v1', true],
  ['http://[::1]:8080/v1/', 'http://[::1]:8080/v1', true],
  ['api.writer.example/openai/v1', 'https://api.writer.example/openai/v1', false],
  ['http://localhost.writer.example', 'http://localhost.writer.example/v1', false],
])('reads the address “%s”', (typed, url, isLocal) => {
  expect([parseEndpointUrl(typed), isOnThisMachine(url)]).toEqual([url, isLocal]);
});

it.each(['', 'my server', 'ftp://writer.example', 'http://me:key@writer.example'])(
  'refuses the address “%s”',
  (typed) => {
    expect(() => parseEndpointUrl(typed)).toThrow(/address/);
  },
);
