import type { FieldCue } from '../../../core/forms/cues';
import type { FieldKind } from '../../../core/forms/kinds';
import type { FieldObservation } from './observe';

/** A field's kind as judged by itself. */
type Guess = FieldObservation & { kind: FieldKind };

/** `before` and `after` hold up to two fields of the same form each, nearest first. */
type NeighbourFields = { before: Guess[]; after: Guess[] };

const isCard = ({ kind, field }: Guess): boolean =>
  kind === 'secret' && /card|^cc|cv[cv]|exp/i.test(`${field.autocomplete}${field.name} ${field.id} ${field.label}`);
const speaksOf = ({ cues }: Guess, cue: FieldCue): boolean => Object.values(cues).some((said) => said.includes(cue));

function mayBeSecret(guess: Guess, { before, after }: NeighbourFields): boolean {
  const { kind, declared, texts, cues } = guess;
  // A bare "Name" beside a card's number is the name on the card.
  if (kind === 'name') return /\bpayment\b/.test(texts.name) || [before[0], after[0]].some((one) => one && isCard(one));
  if (declared) return false;
  if (kind.startsWith('bday-')) {
    const isBilled = /\b(?:billing|payment|card|cc)\b/.test(texts.name) && !cues.name.includes('bday');
    return isBilled || (!speaksOf(guess, 'bday') && [...before, ...after].some(isCard));
  }
  const isAmidSecrets = [before, after].every((side) => side.some((one) => one.kind === 'secret'));
  const saysItself = cues.label.includes(kind) && [...cues.name, ...cues.id].includes(kind);
  return isAmidSecrets && /^(?:tel|postal-code)/.test(kind) && !saysItself;
}

function isDoubtful(guess: Guess, { before, after }: NeighbourFields): boolean {
  const { kind, declared, field, cues } = guess;
  if (declared) return false;
  // A drop-down for an address or a name lists what the site has saved, so it is not filled.
  if (/^(?:select|radio)$/.test(field.type)) {
    if (/^(?:address-line1|email|tel|organization|(?:given-|family-)?name)$/.test(kind)) return true;
  }
  if (kind.startsWith('bday-'))
    return ![guess, ...before, ...after].some(
      (one) => speaksOf(one, 'bday') || (one.kind !== kind && one.kind.startsWith('bday-')),
    );
  // The number of a loyalty or gift card is easily taken for a phone's.
  const isUnclear = field.type === 'number' || (field.type !== 'tel' && !cues.label.includes('tel'));
  return kind === 'tel' && isUnclear && [...cues.label, ...cues.placeholder, ...cues.name].includes('other');
}

function isSecondLine({ kind, declared, field, texts }: Guess, { before: [previous] }: NeighbourFields): boolean {
  const isStreet = (one: FieldKind | undefined): boolean => one === 'address-line1' || one === 'street-name';
  if (!isStreet(kind) || !isStreet(previous?.kind)) return false;
  return declared === 'address-line2' || / 2$/.test(texts.label) || (!field.label && /\[1\]$/.test(field.name));
}

/** The kind of the field at `at`, in the light of what its neighbours turned out to be. */
export function reconsidered(guess: Guess, guesses: Guess[], at: number): FieldKind {
  const near = (...steps: number[]): Guess[] =>
    steps.flatMap((step) => guesses[at + step] ?? []).filter(({ field }) => field.form === guess.field.form);
  const neighbours = { before: near(-1, -2), after: near(1, 2) };
  if (mayBeSecret(guess, neighbours)) return 'secret';
  if (isDoubtful(guess, neighbours)) return 'none';
  return isSecondLine(guess, neighbours) ? 'address-line2' : guess.kind;
}
