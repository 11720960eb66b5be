/** The turns in unbroken runs, with a gap before each but perhaps the first. */
export function runsOf<Each extends { gapBefore?: boolean }>(turns: Each[]): Each[][] {
  const runs: Each[][] = [];
  for (const turn of turns) {
    if (turn.gapBefore || !runs.length) runs.push([]);
    runs.at(-1)?.push(turn);
  }
  return runs;
}
