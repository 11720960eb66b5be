import type { Prompt } from './prompts';

type PromptSession = {
  promptStreaming(input: string, options: { signal: AbortSignal }): AsyncIterable<string>;
  destroy(): void;
};
type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';

/** The part of the browser's Prompt API that is used. */
declare const LanguageModel:
  | {
      availability(): Promise<Availability>;
      create(options: {
        initialPrompts: { role: 'system'; content: string }[];
        signal: AbortSignal;
      }): Promise<PromptSession>;
    }
  | undefined;

export async function builtInAvailability(): Promise<Availability> {
  return typeof LanguageModel === 'undefined' ? 'unavailable' : LanguageModel.availability().catch(() => 'unavailable');
}

export async function* builtInCompletion({ system, user }: Prompt, signal: AbortSignal): AsyncGenerator<string> {
  if (typeof LanguageModel === 'undefined' || (await builtInAvailability()) === 'unavailable')
    throw new Error('This browser has no language model of its own. Choose another writer in Settings.');
  const session = await LanguageModel.create({ initialPrompts: [{ role: 'system', content: system }], signal });
  try {
    yield* session.promptStreaming(user, { signal });
  } finally {
    session.destroy();
  }
}
