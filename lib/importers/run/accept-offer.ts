import type { Capture } from '../../core/capture';
import type { Engine } from '../../protocol/engine/types';
import { shortDigest } from '../digest';
import type { ImportOffer } from '../item';
import { piecesOf } from '../parts';

/** The note is known by its text, so accepting it again adds nothing. */
export async function acceptOffer({ text, at }: ImportOffer, remember: Engine['sources']['remember']): Promise<void> {
  const notes = await Promise.all(
    piecesOf(text.trim()).map(async (piece): Promise<Capture> => {
      return { kind: 'note', id: `imported:${await shortDigest(piece)}`, text: piece, at };
    }),
  );
  // Under its old date a forgotten note would stay forgotten, against this yes.
  if ((await remember(notes)).includes('forgotten')) await remember(notes.map((note) => ({ ...note, at: Date.now() })));
}
