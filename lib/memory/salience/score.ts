import type { Passage, Source, Turn } from '../../core/source';

/** What was measured of a passage on its arrival, each from 0 to 1. */
type Measures = { informative: number; novel: number; relevant: number };

/** Why a passage was kept. The first three are the user's own choice. */
export type Merit =
  'pinned' | 'saved' | 'asked' | 'personal' | 'detailed' | 'novel' | 'relevant' | 'close' | 'revisited' | 'used';

export function choiceOf({ kind, pins }: Source, { turn, text }: Passage, asked: Set<Turn>): Merit | undefined {
  if (pins.some(({ quote }) => text.includes(quote.trim()))) return 'pinned';
  if (kind === 'note' || kind === 'selection') return 'saved';
  return asked.has(turn) ? 'asked' : undefined;
}

/**
 * A passage's score, from 0 to 0.99. A score of 1 is reserved for what the user pinned, saved or asked to remember.
 * `closeness` runs from 0 to 1.
 */
export function scoreOf({ informative, novel, relevant }: Measures, closeness: number): number {
  const worth = informative * (0.6 + 0.2 * novel + 0.15 * relevant);
  return worth + (0.99 - worth) * closeness * 0.5 * Math.min(1, informative * 4);
}

export function meritsOf(measures: Measures, { turn }: Passage, closeness: number): Merit[] {
  const { informative, novel, relevant } = measures;
  const merits: Partial<Record<Merit, boolean>> = {
    personal: turn.author === 'self' && informative > 0.65,
    detailed: turn.author !== 'self' && informative > 0.5,
    novel: novel > 0.8 && informative > 0.2,
    relevant: relevant > 0.5,
    close: closeness > 0.5,
  };
  return (Object.keys(merits) as Merit[]).filter((merit) => merits[merit]);
}

/** Packs the measures into one five-digit number, since one is stored for every passage. */
export function packMeasures({ informative, novel, relevant }: Measures): number {
  return Math.round(Math.sqrt(informative) * 999) * 100 + Math.round(novel * 9) * 10 + Math.round(relevant * 9);
}

export function unpackMeasures(packed: number): Measures {
  return {
    informative: (Math.floor(packed / 100) / 999) ** 2,
    novel: (Math.floor(packed / 10) % 10) / 9,
    relevant: (packed % 10) / 9,
  };
}
