import { formOf, fullLengthOf, type Gist, type Source, stampOf, type Turn } from '../../core/source';
import { turnsAskedToRemember } from '../../core/turns/remember-this';
import { isPrivateSource } from '../../sites/private-source';
import { splitText } from '../sources/split';
import { gistOf } from '../sources/summaries/gist';
import { summaryOf } from '../sources/summaries/summary';

function gistTurns({ turns, capturedAt }: Source, { topic, goal }: Gist, whole: string[]): Turn[] {
  const withText = (turn: Omit<Turn, 'text' | 'cuts'>, text: string): Turn[] =>
    text ? [{ ...turn, text, cuts: splitText(text) }] : [];
  const asked = turnsAskedToRemember(turns);
  const evidence = turns.flatMap((turn) => {
    if (asked.has(turn)) return [turn];
    if (turn.author !== 'self') return [];
    return withText(turn, whole.filter((quote) => turn.text.includes(quote)).join(' '));
  });
  const gist = `${topic.join(', ') || '…'}\n${goal}`.trim();
  return [...withText({ id: 'gist', author: 'other', at: turns[0]?.at ?? capturedAt }, gist), ...evidence];
}

/** Marks where a chat was cut, so that turns captured there later are not taken for edits. */
function marked({ kind, turns }: Source, kept: Turn[]): Turn[] {
  if (kind !== 'chat') return kept;
  const places = new Map(turns.map(({ id }, at) => [id, at]));
  return kept.map((turn, at) => {
    const [place, previous] = [places.get(turn.id), kept[at - 1]?.id];
    if (place === undefined) return turn;
    // Do not add a gap at the start, where merging would then place the chat's next turn.
    const opens = previous === undefined || previous === 'gist';
    const hasGap = opens ? turns[0]?.gapBefore : turn.gapBefore || previous !== turns[place - 1]?.id;
    return {
      ...turn,
      gapBefore: hasGap || undefined,
      isCut: turn.isCut || turn.text !== turns[place]?.text || undefined,
    };
  });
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
    // Record this now, since the text that shows it to be private may be dropped.
    isPrivate: isPrivateSource(source) || source.isPrivate,
    turns: marked(source, form === 'summary' ? mended : gistTurns(source, gist, quotes)),
    shortened: {
      form,
      at: now,
      gist: { topic: gist.topic, tone: gist.tone },
      stamp: stampOf(source),
      length: fullLengthOf(source),
    },
  };
}
