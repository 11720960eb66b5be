import type { Item } from '../core/item';
import { visibleLines } from '../core/text/visible-lines';
import { builtInCompletion } from './built-in';
import type { WriterChoice } from './choice';
import { completionFrom } from './endpoint';
import { promptFor, type WriterTask } from './prompts';
import { withoutReasoning } from './reasoning';

const longestText = 20_000;

/** All of the text so far, each time it grows. `items` must have been released to the writer. */
export async function* runWriter(
  choice: WriterChoice,
  task: WriterTask,
  items: Item[],
  signal: AbortSignal,
): AsyncGenerator<string> {
  if (choice.kind === 'none') throw new Error('No writer is set up. Choose one in Settings.');
  const prompt = promptFor(task, items);
  let [raw, text] = ['', ''];
  for await (const piece of choice.kind === 'browser'
    ? builtInCompletion(prompt, signal)
    : completionFrom(choice, prompt, signal)) {
    raw += piece;
    if (raw.length > longestText)
      throw new Error(`The writer went on past ${longestText.toLocaleString('en')} characters.`);
    text = withoutReasoning(visibleLines(raw).join('\n'));
    yield text;
  }
  if (!text) throw new Error(`The writer wrote nothing${raw.trim() ? ' but its reasoning' : ''}.`);
}
