import { dayMs, isInPeriod } from '../../core/calendar';
import type { Card, Match } from '../../core/card';
import { quoteItem } from '../../core/item';
import { passagesOf, type Source } from '../../core/source';
import { isForeign, languageOf } from '../../core/text/language';
import type { RecallResult } from '../recall/query';
import { recall } from '../recall/recall';
import type { Signal } from '../recall/weights';
import { marginOf, type SuggestionCandidate, type SuggestionMode, type SuggestionSearch } from './candidate';
import { similarityOf } from './closeness';
import { subjectTerms } from './gate/signs';

type Voice = 'own' | 'assistant' | 'reading';

/**
 * How close a passage must be, by the draft's mode and the passage's author. For a general draft, pages have a lower
 * threshold than chats.
 */
const bars: Record<SuggestionMode, Record<Voice, number>> = {
  past: { own: 0.22, assistant: 0.26, reading: 0.26 },
  advice: { own: 0.36, assistant: 0.55, reading: 0.42 },
  other: { own: 0.74, assistant: 0.8, reading: 0.6 },
};
/** For a question about the past, a turn gets at least this share of the best closeness in its source. */
const shareOfSource = 0.8;
const maxGapToBest = 0.35;
const tiedBar = 0.1;
/**
 * How close the best passage must be for any to be suggested. The threshold rises with the doubt that the draft is
 * about the past.
 */
const convincing = { sure: 0.33, unsure: 0.68 };

/**
 * Ranking signals that are switched off. The reranker is too slow for a pause in typing, and "on Friday" means a future
 * day unless the draft is about the past.
 */
const unused: Record<SuggestionMode, Signal[]> = {
  past: ['rerank'],
  advice: ['rerank', 'time', 'parts'],
  other: ['rerank', 'time', 'spelling'],
};

async function searchFor({ query, vector, mode, project, memory, encode }: SuggestionSearch): Promise<RecallResult> {
  async function embedQuery(text: string): Promise<Float32Array> {
    const encoded = vector && (await encode(text));
    if (!encoded) throw new Error('The model is not available.');
    return encoded.values;
  }
  const { embedder, multilingual, embedPassages, rerank } = memory.models;
  const models = { embedder, multilingual, embedPassages, rerank, embedQuery };
  const asked = { text: query, filters: { topic: project }, quick: mode === 'other', without: unused[mode] };
  return recall(asked, { ...memory, models });
}

function closenessOf(card: Card, source: Source, { vector, memory, closeness, mode }: SuggestionSearch): number[] {
  const [passages, vectors] = [passagesOf(source), memory.index.vectorsOf(source.id)];
  return card.matches.map(({ turnId, text, reasons }) => {
    // It was listed for the time or the site that the draft names.
    if (reasons.length === 0) return mode === 'past' ? 0.5 : 0;
    const ordinal = passages.findIndex((passage) => passage.turn.id === turnId && passage.text.trim() === text);
    const isRead = memory.models.multilingual || !isForeign(languageOf(text));
    const titled = card.kind === 'chat' ? text : `${card.title}\n${text}`;
    return closeness(titled, similarityOf(vector?.values, isRead ? vectors[ordinal] : undefined));
  });
}

function voiceOf({ kind }: Card, { author }: Match): Voice {
  if (kind !== 'chat') return 'reading';
  return author === 'assistant' ? 'assistant' : 'own';
}

function ageOf(ms: number): string {
  if (ms < 7 * dayMs) return 'days';
  return ms < 90 * dayMs ? 'weeks' : 'months';
}

/** The turns and pages that a search for the draft finds, each with how far it clears the bar for its sort. */
export async function quotationCandidates(search: SuggestionSearch): Promise<SuggestionCandidate[]> {
  const { mode, memory, fresh, query } = search;
  if (mode === 'other' && subjectTerms(query).length < 2) return [];
  const { cards, chips } = await searchFor(search);
  const sources = await memory.records.read(cards.map(({ sourceId }) => sourceId));
  const found = cards.flatMap((card, at) => {
    const source = sources[at];
    if (!source) return [];
    const closes = closenessOf(card, source, search);
    return card.matches.flatMap((match, place) => {
      const ofTurn = [...card.matches.entries()].filter(([, { turnId }]) => turnId === match.turnId);
      const passages = ofTurn.map(([, { text }]) => text);
      const turn = card.kind === 'chat' ? source.turns.find(({ id }) => id === match.turnId) : undefined;
      if (ofTurn[0]?.[0] !== place || !fresh(passages.join('\n'), source)) return [];
      const own = Math.max(...ofTurn.map(([each]) => closes[each] ?? 0));
      const close = mode === 'past' ? Math.max(own, shareOfSource * Math.max(...closes)) : own;
      return [{ card, source, match, passages, close, text: fresh(turn?.text ?? passages.join('\n'), source) }];
    });
  });
  const best = Math.max(...found.map(({ close }) => close));
  const proof = Math.max(convincing.sure, search.doubt * convincing.unsure);
  return found
    .filter(({ text }) => text)
    .sort((a, b) => a.match.rank - b.match.rank)
    .map(({ card, source, match, passages, close, text }, place) => {
      const voice = voiceOf(card, match);
      // A passage that shares a word with the question, or lies in the time that it names, has a lower threshold.
      const isTied =
        match.marks.length > 0 || chips.some((chip) => chip.kind === 'time' && isInPeriod(chip.period, match.at));
      const bar = mode === 'past' && isTied ? tiedBar : Math.max(bars[mode][voice], best - maxGapToBest);
      return {
        item: quoteItem(card, match, text, card.shortened),
        need: card.kind === 'chat' ? 'chats' : 'reading',
        margin: marginOf(close, best < proof ? Math.max(proof, bar) : bar),
        standing: -Math.log1p(place),
        traits: [`${card.kind} ${voice}`, 'quote', `age ${ageOf(memory.now() - match.at)}`],
        ledHere: source.leads?.flatMap(({ from }) => from ?? []),
        passages,
      };
    });
}
