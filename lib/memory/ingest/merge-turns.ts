import type { Capture } from '../capture';
import type { Turn } from '../source';
import { splitText } from './split';

/** A new turn goes after the turn that it followed in the capture, or else before the first one already stored. */
export function mergeTurns(stored: Turn[], capture: Capture & { kind: 'chat' }, isLatest: boolean): Turn[] {
  const turns = [...stored];
  const indexOf = (id: string): number => turns.findIndex((turn) => turn.id === id);
  const known = new Set(stored.map(({ id }) => id));
  const anchor = capture.turns.find(({ id }) => known.has(id));
  let next = anchor ? indexOf(anchor.id) : turns.length;
  for (const turn of capture.turns) {
    const index = known.has(turn.id) ? indexOf(turn.id) : next;
    const old = known.has(turn.id) ? turns[index] : undefined;
    if (!old || isLatest) {
      const at = turn.at ?? (old?.text === turn.text ? old.at : capture.at);
      turns.splice(index, old ? 1 : 0, { ...turn, at, cuts: splitText(turn.text) });
    }
    known.add(turn.id);
    next = index + 1;
  }
  return turns;
}
