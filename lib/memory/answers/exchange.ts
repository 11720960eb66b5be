import type { Draft } from '../context/draft';
import { withoutBlocks } from '../context/echo';

/** An assistant's reply, and the message that it answers. */
export type Exchange = { question: string; reply: string };

/** Without the blocks that were sent in it: what the site was given may be more than the writer may receive. */
export function lastExchange(turns: Draft['turns']): Exchange | undefined {
  const at = turns.findLastIndex(({ author }) => author === 'assistant');
  const reply = withoutBlocks(turns[at]?.text ?? '');
  const asked = turns.slice(0, at).findLast(({ author }) => author !== 'assistant');
  return reply ? { question: withoutBlocks(asked?.text ?? ''), reply } : undefined;
}
