import type { Exchange } from '../../lib/core/exchange';
import type { Draft } from '../../lib/core/suggestions/suggestion';
import { withoutBlocks } from '../../lib/core/suggestions/without-blocks';

/**
 * The chat's last question and answer. Blocks of context are removed, since the site may have been given more than the
 * writer may receive.
 */
export function lastExchange(turns: Draft['turns']): Exchange | undefined {
  const at = turns.findLastIndex(({ author }) => author === 'assistant');
  const reply = withoutBlocks(turns[at]?.text ?? '');
  const asked = turns.slice(0, at).findLast(({ author }) => author !== 'assistant');
  return reply ? { question: withoutBlocks(asked?.text ?? ''), reply } : undefined;
}
