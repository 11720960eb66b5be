import * as v from 'valibot';
import { defaultBudget } from '../suggestions/suggestion';

/** The name under which the browser knows the program that relays calls. */
export const hostName = 'throughline.tools';

export const toolLimits = {
  callsPerMinute: 120,
  notesPerMinute: 30,
  nameLength: 60,
  queryLength: 1_000,
  results: 20,
  promptLength: 20_000,
  noteLength: 20_000,
  answerLength: 20_000,
  waitingClients: 10,
} as const;

function text(what: string, longest: number, description: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.regex(/\S/, `The ${what} is empty.`),
    v.maxLength(longest, `The ${what} is longer than ${longest.toLocaleString('en')} characters.`),
    v.description(description),
  );
}

function count(least: number, most: number, description: string): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most), v.description(description));
}

export const toolInputs = {
  search: v.object({
    query: text('query', toolLimits.queryLength, 'A question, a topic or exact words. It may name a time or a site.'),
    limit: v.optional(count(1, toolLimits.results, 'The most sources to return.'), 8),
  }),
  read_source: v.object({
    source: text('source id', 200, 'The id that search gave for the source.'),
    part: v.optional(count(1, 1_000, 'Which part of a long source to read.'), 1),
  }),
  get_profile: v.object({}),
  get_context: v.object({
    prompt: text('prompt', toolLimits.promptLength, 'The message to be answered, in its own words.'),
    max_characters: v.optional(count(500, toolLimits.answerLength, 'The most characters to return.'), defaultBudget),
  }),
  remember_note: v.object({ text: text('note', toolLimits.noteLength, 'The note, worded so that it stands alone.') }),
};
export type ToolName = keyof typeof toolInputs;

const ToolCall = v.variant('tool', [
  v.object({ tool: v.literal('search'), input: toolInputs.search }),
  v.object({ tool: v.literal('read_source'), input: toolInputs.read_source }),
  v.object({ tool: v.literal('get_profile'), input: toolInputs.get_profile }),
  v.object({ tool: v.literal('get_context'), input: toolInputs.get_context }),
  v.object({ tool: v.literal('remember_note'), input: toolInputs.remember_note }),
]);
export type ToolCall = v.InferOutput<typeof ToolCall>;

/** Name and key together identify a client. The key is empty where its configuration has none. */
const ToolCaller = v.object({
  name: v.pipe(v.string(), v.maxLength(1_000, 'The client’s name is longer than 1,000 characters.')),
  key: v.pipe(v.string(), v.maxLength(1_000, 'The client’s key is longer than 1,000 characters.')),
});
export type ToolCaller = v.InferOutput<typeof ToolCaller>;

export const ToolRequest = v.object({ caller: ToolCaller, call: ToolCall });
export type ToolRequest = v.InferOutput<typeof ToolRequest>;

/** `isTurnedAway` where the caller was not let in at all, so that another browser profile may be asked. */
export type ToolReply = { text: string } | { error: string; isTurnedAway?: boolean };

export type FromHost =
  { type: 'ready' } | { type: 'failed'; reason: string } | { type: 'call'; id: number; request: unknown };
export type ToHost = { type: 'off' } | { type: 'reply'; id: number; reply: ToolReply };

export const switchedOff =
  'Tools are switched off in Throughline. The user can switch them on in the browser, on Throughline’s Tools page.';
