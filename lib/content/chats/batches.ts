import type { CapturedTurn } from '../../core/capture';
import { captureLimits } from '../../core/capture-limits';
import type { TurnRun } from './read-chat';

/** What a longer turn is cut to, so that any two fit into one capture. */
export const longestTurn = captureLimits.textLength / 2;
const turnsPerBatch = 1_000;

/**
 * Splits a run of turns into captures within the size limits. Each begins with the last turn of the one before, which
 * links them. Only changed batches need sending, so a huge paste is not sent again with each later turn.
 */
export function turnBatchesOf(run: TurnRun): TurnRun[] {
  const batches: CapturedTurn[][] = [];
  let length = 0;
  for (const whole of run.turns) {
    const turn = whole.text.length > longestTurn ? { ...whole, text: whole.text.slice(0, longestTurn) } : whole;
    const batch = batches.at(-1) ?? [];
    const isFull =
      batch.length >= turnsPerBatch || (batch.length > 1 && length + turn.text.length > captureLimits.partLength);
    if (batches.length === 0 || isFull) {
      batches.push(batch.slice(-1).map((last) => ({ ...last, gapBefore: true })));
      length = batch.at(-1)?.text.length ?? 0;
    }
    batches.at(-1)?.push(turn);
    length += turn.text.length;
  }
  return batches.map((turns, at) =>
    at === batches.length - 1 ? { ...run, turns } : { ...run, turns, toEnd: false, gapAfter: undefined },
  );
}
