import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { send } from '../../lib/protocol/send';
import { Button } from '../parts/button';
import { edit } from '../state/edits';
import { engine } from '../state/engine';
import { attempt, showToast } from '../state/toasts';

type NoteFormProps = { onSaved(): void; onCancel(): void };

export function NoteForm({ onSaved, onCancel }: NoteFormProps): JSX.Element {
  // One id for the whole form, so that saving twice makes one note.
  const [id] = useState(() => crypto.randomUUID());
  const text = useSignal('');
  const box = useRef<HTMLTextAreaElement>(null);
  const blank = text.value.trim() === '';
  useEffect(() => box.current?.focus(), []);

  function save(event: Event): void {
    event.preventDefault();
    if (blank) return;
    void attempt(async () => {
      await send('saveNote', { id, text: text.value.trim() });
      showToast('Note saved.');
      onSaved();
      await edit(engine.sources.drainInbox());
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save(event);
    if (event.key === 'Escape' && blank) onCancel();
  }

  return (
    <form class="note-form" onSubmit={save}>
      <textarea
        ref={box}
        class="field"
        dir="auto"
        aria-label="Note"
        placeholder="Something to remember…"
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
        onKeyDown={onKeyDown}
      />
      <div class="row">
        <button type="submit" class="button primary" disabled={blank}>
          Save note
        </button>
        <Button onPress={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
