export const captureLimits = {
  textLength: 16_000_000,
  /** A longer chat or file is handed in as several captures, where it can be parted. */
  partLength: 2_000_000,
  turns: 5_000,
  pages: 5_000,
  titleLength: 1_000,
  urlLength: 8_192,
  searchLength: 300,
} as const;
