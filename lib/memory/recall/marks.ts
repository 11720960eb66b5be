import type { Match } from '../../core/card';
import { tokenizerFor } from '../../core/text/terms';
import type { QueryTerm } from '../index/keywords';

export function markTerms(text: string, terms: QueryTerm[]): Match['marks'] {
  const marks: Match['marks'] = [];
  for (const { term, start, end } of tokenizerFor(terms.map(({ term }) => term))(text)) {
    if (!terms.some((wanted) => (wanted.prefix ? term.startsWith(wanted.term) : term === wanted.term))) continue;
    const last = marks.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else marks.push([start, end]);
  }
  return marks;
}
