import { importLimits, inMegabytes } from '../limits';
import { Problem } from '../problem';

/** Takes `bytes` from what is left to unpack, or else throws and takes nothing. */
export type Allowance = (bytes: number) => void;

export function allowanceFor(archiveSize: number): Allowance {
  const { ratio, atLeast, atMost } = importLimits.inflation;
  let left = Math.min(Math.max(archiveSize * ratio, atLeast), atMost);
  return (bytes) => {
    if (bytes > left) {
      throw new Problem(
        `The archive inflates past the limit of ${ratio} times its size, or ${inMegabytes(atMost)} in all. If you trust it, unpack it and choose its files.`,
      );
    }
    left -= bytes;
  };
}

export function checkEntryCount(count: number): void {
  if (count > importLimits.archiveEntries)
    throw new Problem(`The archive holds more than ${importLimits.archiveEntries.toLocaleString('en')} files.`);
}
