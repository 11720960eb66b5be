import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ProposedNote } from '../../lib/importers/item';
import { acceptProposedNote } from '../../lib/importers/run/accept-proposed-note';
import { Button } from '../parts/button';
import { engine } from '../state/engine';

function ProposedNoteView({ note }: { note: ProposedNote }): JSX.Element {
  const [isKept, setKept] = useState(false);
  return (
    <article class="box" aria-label={note.label}>
      <b>{note.label}</b>
      <blockquote class="verbatim">{note.text.trim()}</blockquote>
      <div class="row" aria-live="polite">
        <Button
          look={isKept ? 'quiet' : 'tinted'}
          onPress={() => acceptProposedNote(note, engine.sources.remember).then(() => setKept(true))}
        >
          {isKept ? 'Kept as a note' : 'Keep as a note'}
        </Button>
      </div>
    </article>
  );
}

export function ProposedNotes({ notes }: { notes: ProposedNote[] }): JSX.Element {
  return (
    <section>
      <h2>What your assistants knew about you</h2>
      <p class="muted">A note counts as your own words, so keep only what is true. The rest is not stored.</p>
      {notes.map((note) => (
        <ProposedNoteView key={note.label + note.text} note={note} />
      ))}
    </section>
  );
}
