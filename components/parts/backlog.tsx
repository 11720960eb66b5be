import type { JSX } from 'preact';
import type { EngineStatus } from '../../lib/protocol/engine/types';
import { counted } from '../wording/phrases';
import { Progress } from './progress';

/** What cannot be found yet, and how soon it can. */
export function Backlog({ status }: { status: EngineStatus }): JSX.Element | null {
  const { model, passages, embedded, rebuilding } = status;
  if (rebuilding !== undefined) {
    return (
      <div key="repair" class="backlog">
        <Progress label="Repairing search. Nothing is lost, but some results are missing for now." done={rebuilding} />
      </div>
    );
  }
  if (model.state === 'failed' || embedded >= passages) return null;
  const label = `Getting ${counted(passages - embedded, 'passage')} ready for search by meaning; ${Math.floor((100 * embedded) / passages)}% can be found that way so far. Exact words work already.`;
  return (
    <div key="meaning" class="backlog muted waiting">
      <Progress label={label} done={embedded / passages} />
    </div>
  );
}
