import type { Source, Turn } from '../../../core/source';
import { isForeign, languageOf } from '../../../core/text/language';
import { clipped, isQuestion, sentencesOf } from '../../../core/text/sentences';
import { asksToRemember, turnsAskedToRemember } from '../../../core/turns/remember-this';
import { splitText } from '../split';
import { gistOf } from './gist';
import { contentTokensOf, documentFrequencies } from './key-terms';

type Line = { turn: number; text: string; terms: string[]; weight: number; isKept: boolean };

/**
 * The share of other people's text that a summary keeps. It is lower for chats: an assistant can be asked again, but a
 * page may disappear.
 */
const shares = { chat: 0.048, other: 0.125 };
const shortestSummary = 200;
const longestLine = 240;
/** At most this many characters of a turn count as the user's own statements. A longer turn was probably pasted. */
const longestOwnTurn = 600;
const mostLines = 4_000;

const listItem = /^(?:\d{1,2}[.)]|[-*•+]|#{1,6}) /;
const aboutSelf = /\b(?:I|[Mm]y|[Ww]e|[Oo]ur|me|mine)\b/;
const specific = /\d|(?<=[\p{Ll},;:] ["“']?)\p{Lu}(?!['’ ])/gu;
const asksOnly =
  /^(?:can|could|would|do) you\b|^I['’]ll (?:definitely|make sure|be sure)|^(?:thanks?|that|those|these|wow)\b/i;

/**
 * Splits text into lines and sentences. A list item's head becomes a line of its own: "3. **Rye flour**: ferments
 * faster…"
 */
function linesOf(text: string): string[] {
  return text
    .replace(/```[^`]*```/g, '')
    .split('\n')
    .flatMap((whole) => {
      const line = whole.trim();
      const [first = '', ...rest] = sentencesOf(line);
      const [head = '', tail] = listItem.test(line) ? first.split(/(?<=.{5})(?::\*{0,2}| [-–—]) (.*)/s) : [first];
      return [head, tail ?? '', ...rest].filter(Boolean);
    });
}

/**
 * Whether the user says something about themselves. A summary always keeps these sentences, which exist nowhere else.
 */
function isOwnStatement(sentence: string, terms: string[]): boolean {
  if (isForeign(languageOf(sentence))) return !isQuestion(sentence);
  const hasSpecifics = sentence.match(specific) !== null;
  if (isQuestion(sentence) || asksOnly.test(sentence)) return /\b(?:my|our)\b/i.test(sentence) && hasSpecifics;
  return (aboutSelf.test(sentence) || hasSpecifics) && terms.length > 1;
}

function weighed({ turns, title }: Source, whole: string[], goal: string): Line[] {
  const cut = turns.map(({ author, text }) =>
    (author === 'self' ? sentencesOf(text) : linesOf(text)).slice(0, mostLines),
  );
  const tokens = cut.map((lines) => lines.map(contentTokensOf));
  const spread = documentFrequencies(tokens.flat());
  const titled = new Set(contentTokensOf(title).map(({ term }) => term));
  return turns.flatMap(({ author, text: said }, turn) => {
    let room = author === 'self' ? longestOwnTurn : 0;
    const isRequest = author === 'self' && asksToRemember(said);
    return (cut[turn] as string[]).map((text, at): Line => {
      const terms = [...new Set(tokens[turn]?.[at]?.map(({ term }) => term))];
      const isStatement = room > 0 && isOwnStatement(text, terms);
      if (isStatement) room -= text.length;
      const isWhole =
        isRequest || (author === 'self' && whole.some((quote) => quote.includes(text) || text.includes(quote)));
      const central = terms.reduce((sum, term) => sum + Math.log(spread.get(term) ?? 1) + Number(titled.has(term)), 0);
      const specifics = Math.min(4, text.match(specific)?.length ?? 0);
      const lead =
        (at === 0 ? 0.5 : 0) + (listItem.test(text) && text.length < 80 ? 1 : 0) + (author === 'self' ? 0.5 : 0);
      const weight = ((terms.length + central / 2 + specifics * 3) * (1 + lead)) / (text.length + 20);
      return {
        turn,
        text: isWhole ? text : clipped(text, isStatement ? longestOwnTurn : longestLine),
        terms,
        weight,
        isKept: isWhole || isStatement || (goal !== '' && text.startsWith(goal)),
      };
    });
  });
}

/**
 * An extractive summary: the same turns, each cut to its chosen lines in their order, and left out if it has none.
 * A sentence of the user's that overlaps a quotation in `whole`, and what is asked to be remembered, stay as they are.
 */
export function summaryOf(source: Source, whole: string[] = [], goal: string = gistOf(source).goal): Turn[] {
  const lines = weighed(source, whole, goal.replace(/…$/, ''));
  const length = source.turns.reduce((sum, { text }) => sum + text.length, 0);
  let room = Math.max(shortestSummary, length * (source.kind === 'chat' ? shares.chat : shares.other));
  const said = new Set(lines.flatMap(({ terms, isKept }) => (isKept ? terms : [])));
  for (const line of lines.filter(({ isKept }) => !isKept).sort((a, b) => b.weight - a.weight)) {
    const fresh = line.terms.filter((term) => !said.has(term)).length;
    if (line.text.length > room || fresh === 0 || fresh < line.terms.length / 3) continue;
    line.isKept = true;
    room -= line.text.length + 1;
    for (const term of line.terms) said.add(term);
  }
  const kept = source.turns.map((): string[] => []);
  for (const { turn, text, isKept } of lines) if (isKept) kept[turn]?.push(text);
  const asked = turnsAskedToRemember(source.turns);
  return source.turns.flatMap((turn, at) => {
    const text = asked.has(turn) ? turn.text : (kept[at]?.join(turn.author === 'self' ? ' ' : '\n') ?? '');
    return text ? [{ ...turn, text, cuts: splitText(text) }] : [];
  });
}
