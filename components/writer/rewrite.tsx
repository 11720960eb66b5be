import type { JSX } from 'preact';
import type { Item } from '../../lib/core/item';
import { withoutBlocks } from '../../lib/core/suggestions/without-blocks';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import { Button } from '../parts/button';
import { insertItems } from '../state/inserting';
import type { Writing } from './use-writing';
import { WriterOutput } from './writer-output';

/** `items` are those that the site may receive, and `released` the keys of any that it gets against its policy. */
type RewriteProps = { tab: TabSuggestions; items: Item[]; released: string[] };

export function Rewrite({ tab: { box, draft }, items, released }: RewriteProps): JSX.Element | undefined {
  const own = withoutBlocks(draft.text).trim();
  function use({ text, sent: woven }: Writing): Promise<void> {
    return insertItems(box, { items: woven, place: 'draft', anyway: released, isWhole: true, compose: () => text });
  }
  if (!own) return undefined;
  return (
    <WriterOutput key={own} label="Rewrite with this context" task={{ kind: 'rewrite', draft: own }} items={items}>
      {(writing) => (
        <Button look="tinted" onPress={() => use(writing)}>
          Replace my draft
        </Button>
      )}
    </WriterOutput>
  );
}
