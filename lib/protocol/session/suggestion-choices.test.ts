import { expect, it } from 'vitest';
import { blockOf } from '../../core/suggestions/block';
import type { Suggestion } from '../../core/suggestions/suggestion';
import { choicesFor, suggestionTallyOf, tickedSuggestions, withinBudget } from './suggestion-choices';

const item = (key: string, withheld?: Suggestion['withheld']): Suggestion => ({
  key,
  label: 'Likes',
  text: key,
  sourceIds: [],
  withheld,
});
const [tea, figs] = [item('tea'), item('figs')];
const pills = item('pills', { reason: 'kind', kinds: ['health'] });
const secret = item('secret', { reason: 'never' });
const made = { destination: 'a.example', unticked: ['figs'], released: ['pills', 'secret'], edits: { tea: 'mint' } };

it('follows ticks, edits and releases, but never past "never share" or to another site', () => {
  const texts = (site: string) =>
    tickedSuggestions([tea, figs, pills, secret], choicesFor(site, made)).map(({ text }) => text);
  expect(texts('a.example')).toEqual(['mint', 'pills']);
  expect(texts('b.example')).toEqual(['tea', 'figs']);
});

it('keeps the budget, and what was released longest', () => {
  expect(withinBudget([tea, figs, pills], blockOf([tea, pills]).length)).toEqual([tea, pills]);
  expect(withinBudget([tea], blockOf([tea]).length - 1)).toEqual([]);
});

it('counts what the draft does not hold yet', () => {
  const draft = `I like figs. ${blockOf([tea]).replaceAll('\n', '')}`;
  const tally = suggestionTallyOf([tea, figs, pills], choicesFor('a.example', undefined), draft);
  expect(tally).toEqual({ insertable: 1, withheld: 1, isUnasked: false });
});
