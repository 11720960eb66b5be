import type { Assertion, Claim, Evidence } from '../fact';
import { type Slot, slotNames, slots } from '../slots';
import { longHashOf } from '../text/hash';
import { type Token, termsOf, tokenize } from '../text/terms';

/** A claim without its wording. Its terms are digests, so a correction can name a fact without holding its text. */
export type Meaning = { subject: number; slot: Slot; negative: boolean; terms: number[] };

/** An assertion in its place in time. One without evidence was written by the user. */
export type ClaimWording = Assertion & { meaning: Meaning; at: number; evidence?: Evidence };

const fillers = new Set(
  termsOf(`a an the my our his her their some any all of to in on at for with about and as by named called name
    very really so much lot lots more most little bit new own old year years just also too severe severely mild
    el la los las un una de der die das ein eine einen`),
);

const ignoredTerms = new Map(slotNames.map((slot) => [slot, new Set(termsOf(slots[slot].compared.ignoring))]));

const synonyms = new Map(
  [
    'mother mom mum mama mommy mummy',
    'father dad papa daddy',
    'child kid children',
    'dog puppy pup',
    'cat kitten kitty',
    'husband hubby',
    'grandmother grandma granny',
    'grandfather grandpa granddad',
    'coeliac celiac',
    'diabetes diabetic',
    'asthma asthmatic',
    'smoke smoker',
    'run runner',
    'vegetarian veggie',
    'developer dev',
  ].flatMap((line) => termsOf(line).map((term, _, [first = term]) => [term, first] as const)),
);

/** Its values are equal only when spelled alike, whatever words they share. */
export const isLiteral = (slot: Slot): boolean => slots[slot].compared.by === 'spelling';

/** The tokens of a fact's text, keeping "C++" and "C#" distinct from "C". */
export const factTokensOf = (text: string): Token[] => tokenize(text.replaceAll('++', 'pp').replaceAll('#', 'sharp'));

/** A stem as a `Meaning` holds it. */
export const termDigest = (term: string): number => longHashOf(synonyms.get(term) ?? term);

function keyTerms(slot: Slot, value: string): string[] {
  if (isLiteral(slot)) return [value.toLowerCase().replace(/phone/i.test(slot) ? /\D/g : /^https?:\/\/|\s|\/$/g, '')];
  const all = factTokensOf(value).map(({ term }) => term);
  const words = all.filter((term) => !fillers.has(term));
  const telling = words.filter((term) => !ignoredTerms.get(slot)?.has(term));
  return ([telling, words, all].find((terms) => terms.length > 0) ?? [value]).map((term) => synonyms.get(term) ?? term);
}

export function meaningOf({ subject, slot, value, negative }: Claim): Meaning {
  return {
    subject: longHashOf(keyTerms('relation', subject).join(' ')),
    slot,
    negative: negative === true,
    terms: [...new Set(keyTerms(slot, value))].map(longHashOf).sort((a, b) => a - b),
  };
}

export function isWithinMeaning(part: Meaning, whole: Meaning): boolean {
  return part.terms.every((term) => whole.terms.includes(term));
}

/** Whether both are about one thing, whichever way they feel about it. "Nurse" is the same as "paediatric nurse". */
export function isSameThing(a: Meaning, b: Meaning): boolean {
  if (a.subject !== b.subject || a.slot !== b.slot) return false;
  return slots[a.slot].compared.by === 'all words'
    ? isWithinMeaning(a, b) && isWithinMeaning(b, a)
    : isWithinMeaning(a, b) || isWithinMeaning(b, a);
}

export function isSameFact(a: Meaning, b: Meaning): boolean {
  return a.negative === b.negative && isSameThing(a, b);
}
