import { splitText } from '../ingest/split';
import { asksToRemember } from '../salience/remember-this';
import { formOf, type Gist, type Source, stampOf, type Turn } from '../source';
import { gistOf } from './gist';
import { summaryOf } from './summary';

function gistTurns({ turns, capturedAt }: Source, { topic, goal }: Gist, whole: string[]): Turn[] {
  const withText = (turn: Omit<Turn, 'text' | 'cuts'>, text: string): Turn[] =>
    text ? [{ ...turn, text, cuts: splitText(text) }] : [];
  const evidence = turns.flatMap((turn) => {
    if (turn.author !== 'self') return [];
    return withText(
      turn,
      asksToRemember(turn.text) ? turn.text : whole.filter((quote) => turn.text.includes(quote)).join(' '),
    );
  });
  const gist = `${topic.join(', ') || '…'}\n${goal}`.trim();
  return [...withText({ id: 'gist', author: 'other', at: turns[0]?.at ?? capturedAt }, gist), ...evidence];
}

/** The source in its next coarser form. The quotations in `whole`, which are the evidence of facts, stay as they are. */
export function shorten(source: Source, whole: string[], now: number): Source {
  const gist = gistOf(source);
  const quotes = [...new Set(whole)];
  const summary = formOf(source) === 'whole' ? summaryOf(source, quotes, gist.goal) : [];
  const isIntact = (quote: string): boolean => summary.some(({ text }) => text.includes(quote));
  // A quotation that runs over a line break is not found again among sentences, so its turn stays as it is.
  const mended = source.turns.flatMap((turn) =>
    quotes.some((quote) => turn.text.includes(quote) && !isIntact(quote))
      ? [turn]
      : summary.filter(({ id }) => id === turn.id),
  );
  const form = summary.length > 0 ? 'summary' : 'gist';
  return {
    ...source,
    turns: form === 'summary' ? mended : gistTurns(source, gist, quotes),
    shortened: { form, at: now, gist: { topic: gist.topic, tone: gist.tone }, stamp: stampOf(source) },
  };
}
