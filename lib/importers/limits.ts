const megabyte = 1e6;

export const importLimits = {
  /** An archive, with the archives inside it, may unpack to `ratio` times its size, within these bounds. */
  inflation: { ratio: 500, atLeast: 100 * megabyte, atMost: 20_000 * megabyte },
  archiveDepth: 4,
  archiveEntries: 500_000,
  /** Characters of one conversation in its file, tool traffic included. */
  recordLength: 128 * megabyte,
  /** Bytes of a file that is read whole. */
  pdfSize: 256 * megabyte,
  textSize: 64 * megabyte,
} as const;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / megabyte).toLocaleString('en')} MB`;
