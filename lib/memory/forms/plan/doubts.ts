import type { FillIdentity } from '../../../core/forms/identity';
import { type PlacedField, questionOf, speaksOfSomeoneElse } from './layout';

/** Why a known value starts unticked. */
export type FillDoubt = 'someone-else' | 'another-time' | 'part-of-name' | 'private-order';

const others =
  /\b(?:recipient|reference|child|pet|partner|mother|father|landlord|doctor|colleague)(?:['’]?s)? (?:\w+ )?(?:name|e-?mail|phone|address|date of birth)|\bname of (?:your |the )?(?:recipient|child|pet)\b/i;
const othersSection = /\b(?:recipient|references)\b/i;
const otherTimes =
  /\b(?:previous|former|prior|old) (?:\w+ )?(?:address|name|surname)|\b(?:country|city|town|state|place) of birth|\bbirth ?(?:country|city|place|name)|geburts(?:ort|land|name)/i;

/** Why the field does not ask for the user's own current value, if it does not. */
export function otherThanOwn({ field }: PlacedField): FillDoubt | undefined {
  if (speaksOfSomeoneElse(field) || others.test(questionOf(field)) || othersSection.test(field.heading))
    return 'someone-else';
  return otherTimes.test(`${field.heading} · ${questionOf(field)}`) ? 'another-time' : undefined;
}

/** The identity for one field: "Work email" uses `work` even when the form is filled as `home`. */
export function identityFor({ field, kind }: PlacedField, identity: FillIdentity): FillIdentity {
  const saysWork =
    /^(?:email|tel)/.test(kind) &&
    /\b(?:work|business|company|office|corporate)\b|勤務先|会社/i.test(questionOf(field));
  return identity === 'home' && saysWork ? 'work' : identity;
}
