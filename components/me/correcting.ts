import type { ProfileEdit } from '../../lib/protocol/engine/types';
import { edit } from '../state/edits';
import { engine } from '../state/engine';
import { showToast } from '../state/toasts';

/** Applies a correction to the profile. A `message` is shown as a toast with Undo. */
export async function correct(change: ProfileEdit, message?: string): Promise<void> {
  const revision = await edit(engine.profile.correct(change));
  if (message)
    showToast(message, { label: 'Undo', subject: revision.remove[0], run: () => edit(engine.profile.undo(revision)) });
}
