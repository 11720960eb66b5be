/** What each signal adds to a passage's score at its full strength. docs/figures.md says what the strongest add. */
export const weights = {
  words: 2,
  wordForms: 0.7,
  meaning: 3.5,
  wordsNearby: 2.5,
  meaningNearby: 0.8,
  reply: 0.9,
  source: 1.2,
  title: 1.5,
  speaker: 2,
  voice: 6,
  amount: 1,
  opening: 1.2,
  time: 4,
  recency: 0.05,
  substance: 0.7,
  personal: 0.4,
  dated: 0.5,
  oneSentence: 4,
  spelling: 1,
  expansion: 1,
  parts: 0.7,
  rerank: 0.3,
  diversity: 1,
};

export type RankingWeights = typeof weights;
export type Signal = keyof RankingWeights;

export function weightsWithout(signals: readonly Signal[] = []): RankingWeights {
  return { ...weights, ...Object.fromEntries(signals.map((signal) => [signal, 0])) };
}
