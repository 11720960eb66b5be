import { type Slot, slotNames, slots } from '../slots';
import { isSameThing, isWithinMeaning, type Meaning, meaningOf } from './meaning';

const wordFor = (value: string): Meaning => meaningOf({ subject: '', slot: 'trait', value });

const endingWords = new Map(
  slotNames.flatMap((slot) => {
    const { word } = slots[slot].ending;
    return word ? [[slot, wordFor(word)] as const] : [];
  }),
);

const meat = wordFor('meat chicken beef');
const meatless = ['vegan', 'vegetarian'].map(wordFor);

/** Whether a claim that shares no word with a fact in this slot can still end it. Eating meat ends a meatless diet. */
export const canEndUnnamed = (slot: Slot): boolean => slots[slot].single || endingWords.has(slot) || slot === 'diet';

/** Whether `newer` replaces `older`: the opposite taste for one thing, or another value in a single-valued slot. */
export function replaces(newer: Meaning, older: Meaning): boolean {
  if (isSameThing(newer, older)) return newer.negative !== older.negative;
  return newer.subject === older.subject && newer.slot === older.slot && slots[newer.slot].single;
}

/** Whether `older` goes with a value that `newer` has replaced. */
export function outdates(newer: Meaning, older: Meaning): boolean {
  if (newer.subject !== older.subject || isWithinMeaning(older, newer)) return false;
  return slots[newer.slot].ending.outdates.includes(older.slot);
}

/** Whether saying that `ended` is over, or untrue, takes back `older`. */
export function retracts(ended: Meaning, older: Meaning): boolean {
  if (ended.subject !== older.subject || ended.negative !== older.negative) return false;
  if (isSameThing(ended, older)) return true;
  const endingWord = endingWords.get(older.slot);
  if (endingWord && isWithinMeaning(ended, endingWord)) return true;
  if (ended.slot === 'avoids' && older.slot === 'diet')
    return isWithinMeaning(ended, meat) && meatless.some((diet) => isWithinMeaning(diet, older));
  if (ended.slot === older.slot) return ended.slot === 'taste' && isWithinMeaning(ended, older);
  // One can stop doing a thing and still be fond of it.
  if (older.slot === 'taste') return false;
  return (
    isWithinMeaning(ended, older) &&
    slots[ended.slot].ending.families.some((family) => slots[older.slot].ending.families.includes(family))
  );
}
