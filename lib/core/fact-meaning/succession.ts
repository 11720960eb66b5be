import { type Slot, slots } from '../slots';
import { isSameThing, isWithinMeaning, type Meaning, meaningOf } from './meaning';

/** A new value in a slot also outdates these, so that a new city is never paired with the old street. */
const dependants: Partial<Record<Slot, Slot[]>> = {
  country: ['region', 'city', 'postalCode', 'street', 'unit'],
  region: ['city', 'postalCode', 'street', 'unit'],
  city: ['country', 'region', 'postalCode', 'street', 'unit'],
  street: ['postalCode', 'unit'],
  name: ['givenName', 'familyName', 'nameReading'],
};

/** One thing can be said in any slot of a family: "I run" and "I gave up running". */
const families: Slot[][] = [
  ['habit', 'taste', 'trait', 'skill', 'diet', 'work', 'tool'],
  ['vehicle', 'possession', 'tool', 'housing', 'pet'],
  ['employer', 'jobTitle', 'work', 'school', 'trait'],
  ['city', 'region', 'country'],
  ['goal', 'plan', 'project', 'habit'],
  ['allergy', 'condition', 'medication', 'avoids', 'diet'],
  ['pet', 'relation'],
];

const wordFor = (value: string): Meaning => meaningOf({ subject: '', slot: 'trait', value });

/** "I quit my job" names no employer, and ends whichever there is. */
const wholeSlots = Object.entries({
  job: ['employer', 'jobTitle'],
  car: ['vehicle'],
} satisfies Record<string, Slot[]>).map(([value, ended]) => ({
  word: wordFor(value),
  ended: ended as Slot[],
}));

const meat = wordFor('meat chicken beef');
const meatless = ['vegan', 'vegetarian'].map(wordFor);

/** Whether a newer claim that holds leaves no room for an older one. */
export function replaces(newer: Meaning, older: Meaning): boolean {
  if (isSameThing(newer, older)) return newer.negative !== older.negative;
  return newer.subject === older.subject && newer.slot === older.slot && slots[newer.slot].single === true;
}

/** Whether `older` goes with a value that `newer` has replaced. */
export function outdates(newer: Meaning, older: Meaning): boolean {
  if (newer.subject !== older.subject || isWithinMeaning(older, newer)) return false;
  return dependants[newer.slot]?.includes(older.slot) === true;
}

/** Whether saying that `ended` is over, or untrue, takes back `older`. */
export function retracts(ended: Meaning, older: Meaning): boolean {
  if (ended.subject !== older.subject || ended.negative !== older.negative) return false;
  if (isSameThing(ended, older)) return true;
  if (wholeSlots.some(({ word, ended: all }) => isWithinMeaning(ended, word) && all.includes(older.slot))) return true;
  if (ended.slot === 'avoids' && older.slot === 'diet')
    return isWithinMeaning(ended, meat) && meatless.some((diet) => isWithinMeaning(diet, older));
  if (ended.slot === older.slot) return ended.slot === 'taste' && isWithinMeaning(ended, older);
  // One can stop doing a thing and still be fond of it.
  if (older.slot === 'taste') return false;
  return (
    isWithinMeaning(ended, older) &&
    families.some((family) => family.includes(ended.slot) && family.includes(older.slot))
  );
}
