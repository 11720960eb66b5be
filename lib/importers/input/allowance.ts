import { importLimits, inMegabytes } from '../limits';
import { ImportProblem } from '../problem';

/** Guards against archive bombs: deducts `bytes` from what may still be unpacked, or throws if that is too little. */
export type UnpackAllowance = (bytes: number) => void;

export function allowanceFor(archiveSize: number): UnpackAllowance {
  const { ratio, atLeast, atMost } = importLimits.inflation;
  let left = Math.min(Math.max(archiveSize * ratio, atLeast), atMost);
  return (bytes) => {
    if (bytes > left) {
      throw new ImportProblem(
        `The archive inflates past the limit of ${ratio} times its size, or ${inMegabytes(atMost)} in all. If you trust it, unpack it and choose its files.`,
      );
    }
    left -= bytes;
  };
}

export function checkEntryCount(count: number): void {
  if (count > importLimits.archiveEntries)
    throw new ImportProblem(`The archive holds more than ${importLimits.archiveEntries.toLocaleString('en')} files.`);
}
