import type { Exchange } from '../../lib/core/exchange';
import type { Draft } from '../../lib/core/suggestions/suggestion';
import { withoutBlocks } from '../../lib/core/suggestions/without-blocks';

/** Without the blocks that were sent in it: what the site was given may be more than the writer may receive. */
export function lastExchange(turns: Draft['turns']): Exchange | undefined {
  const at = turns.findLastIndex(({ author }) => author === 'assistant');
  const reply = withoutBlocks(turns[at]?.text ?? '');
  const asked = turns.slice(0, at).findLast(({ author }) => author !== 'assistant');
  return reply ? { question: withoutBlocks(asked?.text ?? ''), reply } : undefined;
}
