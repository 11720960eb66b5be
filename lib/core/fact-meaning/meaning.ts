import type { Assertion, Claim, Evidence } from '../fact';
import type { Slot } from '../slots';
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

/** Words that only say what kind of thing a value is: "jazz music" is "jazz". */
const carriers: Partial<Record<Slot, string>> = {
  taste: `music movie film book novel story author genre actor acting work style food cuisine climate theme topic album
    destination weather
    listening reading watching eating drinking playing visiting going go doing idea traveling travelling`,
  habit: 'go going do doing play',
  allergy: 'allergy allergic intolerant intolerance',
  condition: 'disease',
  diet: 'diet strict',
  employer: 'inc ltd gmbh llc corp',
};
const carrierTerms = new Map(Object.entries(carriers).map(([slot, words]) => [slot, new Set(termsOf(words))]));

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

/** Values that are equal only when spelled alike, whatever words they share. */
const literal = new Set<Slot>(['email', 'workEmail', 'phone', 'workPhone', 'link', 'identifier', 'postalCode']);

export function digest(text: string): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 16_777_619);
    low = Math.imul(low ^ text.charCodeAt(at) ^ (high >>> 15), 2_654_435_761);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

export const isLiteral = (slot: Slot): boolean => literal.has(slot);

/** The tokens of a text, with "C++" and "C#" told from "C". */
export const tellingTokensOf = (text: string): Token[] =>
  tokenize(text.replaceAll('++', 'pp').replaceAll('#', 'sharp'));

/** A stem as a `Meaning` holds it. */
export const termDigest = (term: string): number => digest(synonyms.get(term) ?? term);

function keyTerms(slot: Slot, value: string): string[] {
  if (literal.has(slot)) return [value.toLowerCase().replace(/phone/i.test(slot) ? /\D/g : /^https?:\/\/|\s|\/$/g, '')];
  const all = tellingTokensOf(value).map(({ term }) => term);
  const words = all.filter((term) => !fillers.has(term));
  const telling = words.filter((term) => !carrierTerms.get(slot)?.has(term));
  return ([telling, words, all].find((terms) => terms.length > 0) ?? [value]).map((term) => synonyms.get(term) ?? term);
}

export function meaningOf({ subject, slot, value, negative }: Claim): Meaning {
  return {
    subject: digest(keyTerms('relation', subject).join(' ')),
    slot,
    negative: negative === true,
    terms: [...new Set(keyTerms(slot, value))].map(digest).sort((a, b) => a - b),
  };
}

export function isWithinMeaning(part: Meaning, whole: Meaning): boolean {
  return part.terms.every((term) => whole.terms.includes(term));
}

/** In these, another word makes another thing: "rock" is not "punk rock", nor "nuts" "pine nuts". */
const exact = new Set<Slot>(['taste', 'allergy', 'avoids', 'tool', 'language', 'region', 'country']);

/** Whether both are about one thing, whichever way they feel about it. "Nurse" is the same as "paediatric nurse". */
export function isSameThing(a: Meaning, b: Meaning): boolean {
  if (a.subject !== b.subject || a.slot !== b.slot) return false;
  return exact.has(a.slot)
    ? isWithinMeaning(a, b) && isWithinMeaning(b, a)
    : isWithinMeaning(a, b) || isWithinMeaning(b, a);
}

export function isSameFact(a: Meaning, b: Meaning): boolean {
  return a.negative === b.negative && isSameThing(a, b);
}
