import type { ComponentChildren, JSX } from 'preact';
import type { Item } from '../../lib/core/item';
import { isReleasable, writer } from '../../lib/core/sharing/policy';
import type { WriterTask } from '../../lib/writer/prompts';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { GrantQuestion } from '../sharing/grant';
import { counted } from '../wording/phrases';
import { RemoteWarning } from './remote-warning';
import { useWriter, useWriting, type Writing } from './use-writing';
import './writer.css';

function Citations({ text, sent }: Pick<Writing, 'text' | 'sent'>): JSX.Element {
  return (
    <ol class="citations">
      {sent.map(
        (item, at) =>
          text.includes(`[${at + 1}]`) && (
            <li key={item.key} value={at + 1} dir="auto">
              {item.quote ? item.label : `${item.label}: ${item.text}`}
            </li>
          ),
      )}
    </ol>
  );
}

type WriterOutputProps = {
  label: string;
  task: WriterTask;
  items: Item[];
  /** What can be done with the finished text. */
  children?(writing: Writing): ComponentChildren;
};

/** A button that sends `items` to the writer, and the text that comes back. Renders nothing if no writer is set up. */
export function WriterOutput({ label, task, items, children }: WriterOutputProps): JSX.Element | undefined {
  const { value: choice } = useWriter();
  const { writing, start, stop } = useWriting(task, items);
  if (!choice || choice.kind === 'none' || items.length === 0) return undefined;
  const withheld = Object.values(writing?.withheld ?? {});
  const release = (
    <Button look="outlined" onPress={() => start(items.map(({ key }) => key))}>
      Release
    </Button>
  );
  if (writing?.stage === 'asking')
    return (
      <div class="written">
        <RemoteWarning choice={choice} />
        <GrantQuestion destination={writer} onDone={() => void start()} />
      </div>
    );
  return (
    <div class="written">
      {writing && (writing.text || writing.stage === 'writing') && (
        <section aria-label="From the writer" aria-busy={writing.stage === 'writing'}>
          <p dir="auto">{writing.text || 'Waiting for the writer…'}</p>
          <Citations {...writing} />
          <p class="muted">Written by a language model, which can be wrong.</p>
        </section>
      )}
      {writing?.failure && <Notice warning>{writing.failure}</Notice>}
      {withheld.length > 0 && (
        <Notice action={withheld.some(isReleasable) ? release : undefined}>
          {counted(withheld.length, 'item')} withheld from the writer.
        </Notice>
      )}
      <div class="row wrap">
        {writing?.stage === 'done' && children?.(writing)}
        <Button look="outlined" onPress={writing?.stage === 'writing' ? stop : () => start()}>
          {writing?.stage === 'writing' ? 'Cancel' : writing ? 'Write again' : label}
        </Button>
      </div>
      <RemoteWarning choice={choice} />
    </div>
  );
}
