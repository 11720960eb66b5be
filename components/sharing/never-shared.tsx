import type { JSX } from 'preact';
import { spelledOut } from '../../lib/core/fact-labels';
import type { ListedMark } from '../../lib/protocol/engine/types';
import { IconButton } from '../parts/button';
import { Notice } from '../parts/messages';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { watchSharing } from '../state/sharing';
import { showToast } from '../state/toasts';
import { CoverageList } from './coverage';

function nameOf({ claim, label }: ListedMark): string {
  if (claim) return spelledOut(claim);
  return label ? `${label}, in words since forgotten` : 'Facts since forgotten';
}

async function remove(mark: ListedMark): Promise<void> {
  const removed = await engine.sharing.removeMark(mark.id);
  showToast(`Removed the mark on “${nameOf(mark)}”.`, {
    label: 'Undo',
    run: () => engine.sharing.restoreMark(removed),
  });
}

export function NeverShared(): JSX.Element {
  const { value: marks, failure } = useLive(undefined, () => engine.sharing.listedMarks(), watchSharing, watchGraph);
  return (
    <section aria-label="Facts never shared">
      <h2>Facts never shared</h2>
      <p class="muted">
        Tick “Never share” on a fact under Me. The mark stays when you edit, remove or forget the fact. The facts of a
        marked source come here when you forget it. {marks?.length === 0 && 'No fact has it yet.'}
      </p>
      {failure && <Notice warning>{failure}</Notice>}
      {marks && marks.length > 0 && (
        <ul class="sites">
          {marks.map((mark) => (
            <li key={mark.id} class="never-shared" aria-label={nameOf(mark)}>
              <div class="row">
                <span class="grow" dir="auto">
                  {nameOf(mark)} {mark.claim && !mark.isInProfile && <small class="muted">No longer under Me</small>}
                </span>
                <IconButton icon="close" label={`Remove the mark on ${nameOf(mark)}`} onPress={() => remove(mark)} />
              </div>
              {mark.label && <CoverageList owners={[mark.id]} />}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
