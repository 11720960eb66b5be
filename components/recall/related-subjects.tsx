import type { JSX } from 'preact';
import type { Subject } from '../../lib/core/subject';
import { showOnMap } from '../state/view';

export function RelatedSubjects({ subjects }: { subjects: Subject[] }): JSX.Element {
  return (
    <ul class="chips" aria-label="Related subjects">
      <li class="group">Related</li>
      {subjects.map(({ id, name }) => (
        <li key={id}>
          <button
            type="button"
            class="button outlined"
            title="Show on the map"
            onClick={() => showOnMap({ type: 'subject', id })}
          >
            <span class="one-line" dir="auto">
              {name}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
