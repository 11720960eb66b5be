import type { JSX } from 'preact';
import type { MapNode } from '../../lib/protocol/engine/types';
import { LoadFailure, Loading } from '../parts/messages';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { attempt } from '../state/toasts';
import { nodeKinds } from '../wording/graph';
import { counted } from '../wording/phrases';

type FoundProps = { typed: string; includes?(node: MapNode): boolean; onPick(node: MapNode): unknown };

/** The topics and subjects that fit what was typed. */
export function FoundNodes({ typed, includes = () => true, onPick }: FoundProps): JSX.Element {
  const { value, failure, refresh } = useLive(typed, (asked) => engine.graph.find(asked));
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (!value) return <Loading />;
  const nodes = value.filter(includes);
  if (nodes.length === 0) return <p class="empty muted">Nothing on the map has this name.</p>;
  return (
    <ul class="found" aria-label="Found on the map">
      {nodes.map((node) => (
        <li key={node.key}>
          <button type="button" class="row" onClick={() => attempt(() => onPick(node))}>
            <span class="grow one-line" dir="auto">
              {node.name}
            </span>
            <span class="muted">
              {nodeKinds[node.kind]} · {counted(node.sources, 'source')}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
