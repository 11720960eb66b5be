import type { Card } from '../../core/card';
import { type Fact, self } from '../../core/fact';
import { quoteItem } from '../../core/item';
import { slots } from '../../core/slots';
import { factsAskedFor } from '../answers/asked-facts';
import { bestSentences } from '../answers/best-sentences';
import { diets } from '../facts/foods';
import { recall, type SearchableMemory } from '../recall/recall';
import type { EarlierAnswer } from './earlier-answers';
import { fittedToField } from './plan/fit';
import { type PlacedField, questionOf } from './plan/layout';
import { type FormPage, otherOrganisation } from './plan/other-organisation';
import { type Proposal, proposalOf } from './plan/plan';

const aboutFood = /\b(?:diet(?:ary)?|meal|food|catering|ernährung\w*)\b|食事|食物/i;
const formWording =
  /\b(?:any|special|specify|list|preferred|spoken|optional|if|needs|preferences?|requirements?|known|know)\b|[（(].*[)）]/gi;

function factsFor(question: string, facts: Fact[]): Fact[] {
  const own = facts.filter(
    ({ subject, status, slot }) => subject === self && status === 'current' && slots[slot].forms.answersQuestions,
  );
  if (
    aboutFood.test(question) &&
    !/allerg|favou?rite|アレルギー/i.test(question.replace(/\b(?:diet|restriction).*|.*\bdiet/i, ''))
  )
    return own.filter(
      ({ slot, value }) =>
        ['allergy', 'diet', 'avoids'].includes(slot) ||
        (slot === 'condition' && diets.some(([name]) => name.test(value))),
    );
  const bare = question
    .replace(formWording, '')
    .replace(/\bfood\b/i, '')
    .trim();
  return factsAskedFor(/^\p{sc=Latin}/u.test(bare) ? `my ${bare}` : `私の${bare}`, own);
}

function wordingOf({ slot, value }: Fact, isAmongOthers: boolean): string {
  if (slot === 'avoids') return `no ${value}`;
  return slot === 'allergy' && isAmongOthers && /^\p{sc=Latin}/u.test(value) ? `allergic to ${value}` : value;
}

export function factProposals(placed: PlacedField, facts: Fact[]): Proposal[] {
  const question = questionOf(placed.field);
  const found = factsFor(question, facts);
  if (placed.field.options.length > 0)
    return found
      .map((fact) =>
        proposalOf({ spellings: [fact.value, ...fact.value.split(' ').slice(0, 1)], facts: [fact] }, placed),
      )
      .filter(({ value }) => value);
  const text = found.map((fact) => wordingOf(fact, /diet|meal|restriction|catering/i.test(question))).join(', ');
  return text ? [proposalOf({ spellings: [text], facts: found }, placed)] : [];
}

export function answerProposal(
  { item, question, source }: EarlierAnswer,
  { field }: PlacedField,
  page: FormPage,
  facts: Fact[],
): Proposal {
  const own = facts.filter(({ slot }) => slot === 'employer' || slot === 'school').map(({ value }) => value);
  const namesOther = otherOrganisation(
    item.text,
    { ...source, question },
    { ...page, question: questionOf(field) },
    own,
  );
  return {
    value: fittedToField([item.text], field),
    spellings: [item.text],
    items: [item],
    origin: 'answer',
    namesOther,
  };
}

function ownPart(card: Card): Card[] {
  const [first, ...rest] = card.matches.filter(
    ({ author, turnId }) => author === 'self' && !turnId.startsWith('answer:'),
  );
  return first ? [{ ...card, matches: [first, ...rest] }] : [];
}

/** The user's own sentences on the subject, together. */
export async function passageProposals(
  { field }: PlacedField,
  facts: Fact[],
  memory: SearchableMemory,
): Promise<Proposal[]> {
  const question = questionOf(field)
    .replace(/^(?:please |briefly )*(?:describe|tell us about|explain) /i, 'What is ')
    .replace(/\byour\b/gi, 'my');
  const outdated = facts
    .filter(({ status }) => status === 'past')
    .flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  const found = await Promise.all(
    (['chat', 'note'] as const).map((kind) => recall({ text: question, filters: { kind }, quick: true }, memory)),
  );
  const cards = await bestSentences(
    question,
    found.flatMap(({ cards: some }) => some.flatMap(ownPart)),
    memory.models,
    (sentence) => !outdated.includes(sentence),
  );
  const items = cards.map((card, at) => ({ ...quoteItem(card, card.matches[0]), key: `passage:${question}:${at}` }));
  const choices = items.length > 1 ? [items, ...items.map((item) => [item])] : items.map((item) => [item]);
  return choices.map((some) => {
    const spellings = [some.map(({ text }) => text).join(' ')];
    return { value: fittedToField(spellings, field), spellings, items: some, origin: 'passage' };
  });
}
