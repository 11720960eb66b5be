import type { Reporter } from '@playwright/test/reporter';
import { describeLeftOut, type LeftOut } from './left-out';

/** Ends a run by naming the tests that this machine could not run. */
export default class LeftOutReporter implements Reporter {
  constructor(private readonly options: { leftOut: LeftOut[] }) {}

  onEnd(): void {
    const { leftOut } = this.options;
    if (leftOut.length > 0) console.log(`\nLeft out on this machine:\n${describeLeftOut(leftOut)}`);
  }
}
