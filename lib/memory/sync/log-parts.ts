/** One file of this device's log. */
type LogPart = {
  bytes: number;
  /** The share of it that later changes have outdated. */
  stale: number;
  /** It holds something that was forgotten, withdrawn or moved off sync. */
  mustGo?: boolean;
};

/** By number. A number is never used twice, so a file's name stands for one content. */
export type LogParts = Record<number, LogPart>;

/** In characters, before compression. A part ends with the change that takes it past this. */
export const partLength = 2_000_000;
const smallBytes = 32_000;
const fullBytes = 500_000;
const partsPerMerge = 16;

/** The parts to rewrite. Merging by size means that a change is rewritten about twice, whatever the size of the log. */
export function partsToRewrite(parts: LogParts): number[] {
  const all = Object.entries(parts).map(([number, part]) => ({ ...part, number: Number(number) }));
  const spent = all.filter(({ mustGo, stale }) => mustGo || stale > 0.5);
  const sound = all.filter((part) => !spent.includes(part));
  const tiers = [
    sound.filter(({ bytes }) => bytes < smallBytes),
    sound.filter(({ bytes }) => bytes >= smallBytes && bytes < fullBytes / 2),
  ];
  return [...spent, ...tiers.filter(({ length }) => length >= partsPerMerge).flat()].map(({ number }) => number);
}
