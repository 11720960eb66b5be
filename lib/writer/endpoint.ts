import { createParser } from 'eventsource-parser';
import * as v from 'valibot';
import { askServer } from '../platform/network';
import type { Endpoint } from './choice';
import type { Prompt } from './prompts';

/** A local server may have to load its model before the first word. */
const writerTimeouts = { firstMs: 120_000, nextMs: 30_000 };
const longestBody = 4_000_000;
const mostTokens = 1_024;

const Words = v.nullish(v.object({ content: v.nullish(v.string()) }));
const Completion = v.object({
  choices: v.optional(v.array(v.object({ delta: Words, message: Words, finish_reason: v.nullish(v.string()) })), []),
  error: v.nullish(
    v.union([
      v.string(),
      v.pipe(
        v.object({ message: v.string() }),
        v.transform(({ message }) => message),
      ),
    ]),
  ),
});
const ModelList = v.object({ data: v.array(v.object({ id: v.string() })) });

function parsed<Schema extends v.GenericSchema>(schema: Schema, json: string): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return result.success ? result.output : undefined;
}

const hints: Record<number, string> = {
  401: 'Check the key.',
  403: 'Check the key. Ollama needs OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* to answer an extension.',
  404: 'Check the address and the model’s name.',
};

/** The text of a response as it arrives. Every failure but `signal` ends in a sentence for the user. */
async function* textFrom(
  { url, key }: Endpoint,
  path: string,
  body: object | undefined,
  signal: AbortSignal,
  { firstMs, nextMs }: typeof writerTimeouts,
): AsyncGenerator<string> {
  const { host } = new URL(url);
  const hangUp = new AbortController();
  const watch = (ms: number): ReturnType<typeof setTimeout> =>
    setTimeout(() => hangUp.abort(new Error(`The writer at ${host} was silent for ${ms / 1000} seconds.`)), ms);
  const either = AbortSignal.any([signal, hangUp.signal]);
  const fail = (cause: string): Promise<never> =>
    Promise.reject(either.reason ?? new Error(`The writer at ${host} ${cause}.`));
  let watchdog = watch(firstMs);
  try {
    const response = await askServer(url + path, key, body, either).catch(() =>
      fail('cannot be reached. Check that it runs at that address'),
    );
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let [length, refusal] = [0, ''];
    while (reader) {
      const { value, done } = await reader.read().catch(() => fail('broke off'));
      if (done) break;
      length += value.length;
      if (length > longestBody) await fail('sent too much');
      if (!response.ok) refusal += value;
      else yield value;
      clearTimeout(watchdog);
      watchdog = watch(nextMs);
    }
    if (response.ok) return;
    const said = parsed(Completion, refusal)?.error?.slice(0, 300).replace(/\.$/, '');
    throw new Error(
      `The writer at ${host} answered ${response.status}${said ? `: ${said}` : ''}. ${hints[response.status] ?? ''}`.trim(),
    );
  } finally {
    clearTimeout(watchdog);
    hangUp.abort();
  }
}

export async function modelsAt(endpoint: Endpoint, signal: AbortSignal): Promise<string[]> {
  let body = '';
  for await (const text of textFrom(endpoint, '/models', undefined, signal, { firstMs: 10_000, nextMs: 10_000 }))
    body += text;
  const models = parsed(ModelList, body);
  if (!models) throw new Error('That address does not answer like an OpenAI-compatible server.');
  return models.data.map(({ id }) => id);
}

/** The completion, piece by piece. A server that ignores `stream` is understood too. */
export async function* completionFrom(
  endpoint: Endpoint,
  { system, user }: Prompt,
  signal: AbortSignal,
  waits: typeof writerTimeouts = writerTimeouts,
): AsyncGenerator<string> {
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ];
  const request = { model: endpoint.model, messages, stream: true, temperature: 0.2, max_tokens: mostTokens };
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  let [whole, isStream, isFinished] = ['', false, false];

  function* wordsOf(data: string): Generator<string> {
    const completion = parsed(Completion, data);
    if (!completion) throw new Error('The writer sent something that is not a chat completion.');
    if (completion.error) throw new Error(`The writer failed: ${completion.error.slice(0, 300)}`);
    const [{ delta, message, finish_reason } = {}] = completion.choices;
    isFinished ||= Boolean(finish_reason || message);
    yield (delta ?? message)?.content ?? '';
  }

  for await (const text of textFrom(endpoint, '/chat/completions', request, signal, waits)) {
    parser.feed(text);
    isStream ||= events.length > 0;
    if (!isStream) whole += text;
    for (const data of events.splice(0)) {
      if (data === '[DONE]') return;
      yield* wordsOf(data);
    }
  }
  if (!isStream) yield* wordsOf(whole);
  if (!isFinished) throw new Error('The writer stopped before it had finished.');
}
