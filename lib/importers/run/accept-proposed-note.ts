import type { Capture } from '../../core/capture';
import type { Engine } from '../../protocol/engine/types';
import { shortDigest } from '../digest';
import type { ProposedNote } from '../item';
import { splitToFit } from '../parts';

/** Stores the proposed note. Its id derives from its text, so accepting it again adds nothing. */
export async function acceptProposedNote(
  { text, at }: ProposedNote,
  remember: Engine['sources']['remember'],
): Promise<void> {
  const notes = await Promise.all(
    splitToFit(text.trim()).map(async (piece): Promise<Capture> => {
      return { kind: 'note', id: `imported:${await shortDigest(piece)}`, text: piece, at };
    }),
  );
  // If the note was forgotten earlier, its old date would keep it out, so store it under today's.
  if ((await remember(notes)).includes('forgotten')) await remember(notes.map((note) => ({ ...note, at: Date.now() })));
}
