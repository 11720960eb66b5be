import type { Fact } from '../../core/fact';
import { type Item, quoteItem } from '../../core/item';
import type { Withheld } from '../../core/sharing/policy';
import { wrapperLength, writtenOut } from '../../core/suggestions/block';
import { sentencesOf } from '../../core/text/sentences';
import { termsOf } from '../../core/text/terms';
import type { SuggestionCandidate, SuggestionMode } from './candidate';
import { mostWithheld } from './fit';
import { subjectTerms } from './gate/signs';
import { cutTo, shareOf, shortestExcerpt } from './pack';
import { isEvidenceFor, isRepeat, saysOnly } from './repeats';
import { withoutSentences } from './stale-filter';

export type JudgedCandidate = SuggestionCandidate & { withheld?: Withheld };

const mostItems = 16;
const mostQuotations: Record<SuggestionMode, number> = { past: 16, advice: 6, other: 3 };
/** A quotation is not cut to fewer characters than this. */
const shortestSummary = 40;

/** A quotation in at most `length` characters. It is a summary once the passage that matched is no longer whole. */
export function shortenQuotation<Each extends SuggestionCandidate>(
  candidate: Each,
  length: number,
  query: string,
): Each {
  const { item, passages } = candidate;
  if (!item.quote || !passages || item.text.length <= length) return candidate;
  const { card, match, isSummary } = item.quote;
  const text = cutTo(
    item.text,
    length,
    passages,
    new Set([...subjectTerms(query), ...termsOf(query).filter((term) => /\d/.test(term))]),
  );
  const isWhole = sentencesOf(match.text).every((sentence) => text.includes(sentence));
  return { ...candidate, item: quoteItem(card, match, text, isSummary || !isWhole) };
}

/** Removes from quotations the sentences that only repeat a suggested fact. */
export function withoutSentencesToldAsFacts(candidates: SuggestionCandidate[], facts: Fact[]): SuggestionCandidate[] {
  const offered = facts.filter(({ id }) => candidates.some(({ item }) => item.factId === id));
  const factsOf = (sentence: string): Fact[] => facts.filter((fact) => isEvidenceFor(fact, sentence));
  const told = offered.flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  return candidates.flatMap((candidate) => {
    const { item } = candidate;
    if (!candidate.passages) return [candidate];
    const text = withoutSentences(
      item.text,
      told.filter((quote) => item.text.includes(quote) && saysOnly(quote, factsOf(quote))),
    );
    return text ? [{ ...candidate, item: { ...item, text } }] : [];
  });
}

/** Removes each fact whose source sentence is also among the chosen quotations. */
function withoutFactsAlreadyQuoted(chosen: JudgedCandidate[], facts: Fact[]): JudgedCandidate[] {
  return chosen.filter(({ item, withheld }) => {
    const quotes = facts.find(({ id }) => id === item.factId)?.evidence.map(({ quote }) => quote) ?? [];
    const holds = ({ text, quote }: Item): boolean => quote !== undefined && quotes.some((said) => text.includes(said));
    return !chosen.some((other) => Boolean(other.withheld) === Boolean(withheld) && holds(other.item));
  });
}

/** Takes candidates in their order until the budget is spent. The first quotations get the most room. */
export function compose(
  candidates: JudgedCandidate[],
  facts: Fact[],
  budget: number,
  { mode, query }: { mode: SuggestionMode; query: string },
): JudgedCandidate[] {
  const seen: Item[] = [];
  const chosen: JudgedCandidate[] = [];
  let [room, going, quoted, withheld] = [budget - wrapperLength, 0, 0, 0];
  for (const candidate of candidates) {
    const { item, passages } = candidate;
    if (candidate.withheld?.reason === 'gone' || seen.some((other) => isRepeat(item, other))) continue;
    const alike = chosen.filter((other) => other.withheld && isRepeat(item, other.item));
    if (alike.some((other) => candidate.withheld || other.item.key === item.key)) continue;
    if (candidate.withheld) {
      if (!chosen.some((other) => isRepeat(item, other.item)) && ++withheld <= mostWithheld) chosen.push(candidate);
      continue;
    }
    if (going === mostItems || (passages && quoted === mostQuotations[mode])) continue;
    const share = Math.max(
      shareOf(budget, quoted),
      item.quote?.match.author === 'self' ? item.quote.match.text.length : 0,
    );
    let fitting = shortenQuotation(candidate, share, query);
    const excess = writtenOut(fitting.item).length - room;
    const left = fitting.item.text.length - excess - ', in short'.length;
    if (excess > 0 && left >= (quoted === 0 ? shortestSummary : shortestExcerpt / 2))
      fitting = shortenQuotation(candidate, left, query);
    const cost = writtenOut(fitting.item).length;
    if (!(cost <= room) || !fitting.item.text) continue;
    chosen.push(fitting);
    seen.push(item);
    [room, going, quoted] = [room - cost, going + 1, quoted + Number(passages !== undefined)];
  }
  return withoutFactsAlreadyQuoted(chosen, facts);
}
