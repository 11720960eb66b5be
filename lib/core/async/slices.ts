const sliceMs = 8;

/** Runs `work` to its end, and gives the page its thread back every few milliseconds. */
export async function inSlices(work: Iterable<unknown>): Promise<void> {
  let until = performance.now() + sliceMs;
  for (const _ of work) {
    if (performance.now() < until) continue;
    await new Promise((resume) => setTimeout(resume));
    until = performance.now() + sliceMs;
  }
}
