import type { CapturedTurn } from '../capture';

type Run = { turns: CapturedTurn[]; toEnd?: boolean };

/** The run with only the wanted turns, and a gap marked wherever one was left out. Undefined if none is wanted. */
export function keepTurns<Kept extends Run>(run: Kept, isWanted: (turn: CapturedTurn) => boolean): Kept | undefined {
  const wanted = run.turns.map(isWanted);
  const turns = run.turns.flatMap((turn, at) => {
    if (!wanted[at]) return [];
    return [wanted[at - 1] === false ? { ...turn, gapBefore: true } : turn];
  });
  const toEnd = run.toEnd && !wanted.at(-1) ? undefined : run.toEnd;
  return turns.length ? { ...run, turns, toEnd } : undefined;
}
