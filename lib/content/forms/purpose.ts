import { cuesIn, type FieldCue, plainWords } from '../../core/forms/cues';
import type { Field } from '../../core/forms/field';
import { kindOfToken } from '../../core/forms/kinds';

const takesWords = /^(?:text|email|tel|url|number|date|month|textarea|select|radio|combobox)$/;
const trap =
  /(?:^| )hp(?: |$)|honey ?pot|\bleave (?:this |it )?(?:field )?(?:blank|empty)$|\bif you are (?:a )?human\b/;

const wordsOf = ({ label, placeholder, name, id, before }: Field): string[] =>
  [label || before, placeholder, name, id].map(plainWords);
const cuesOf = (field: Field): FieldCue[] => wordsOf(field).flatMap(cuesIn);
const declaredBy = ({ autocomplete }: Field): string[] =>
  autocomplete.split(' ').flatMap((token) => kindOfToken(token) ?? []);

export const isDeclaredSecret = (field: Field): boolean =>
  field.type === 'password' || declaredBy(field).includes('secret');

/** Whether the field may hold a secret. It errs towards yes, because the field classifier does not run in the page. */
export function mayBeSecret(field: Field): boolean {
  if (isDeclaredSecret(field) || cuesOf(field).includes('secret')) return true;
  const isKnown =
    declaredBy(field).length > 0 || cuesOf(field).some((cue) => /^(?:postal-code|tel|country|address|email)/.test(cue));
  return (
    !isKnown &&
    /\b(?:card|cc|code|token|secret|verif\w+|payment)\b/.test([...wordsOf(field), plainWords(field.heading)].join(' '))
  );
}

/** Whether the field's label, name or id marks it as a honeypot for bots. */
export const isHoneypot = (field: Field): boolean =>
  [field.label, field.name, field.id].some((text) => trap.test(plainWords(text)));

/** Not a tick box, a file, a search box or a declared secret. */
export const isFillable = (field: Field): boolean => takesWords.test(field.type) && !isDeclaredSecret(field);

/**
 * Whether these fields count as a form: at least two fillable ones, or one that asks for a name or a contact detail.
 */
export function countAsForm(shown: Field[]): boolean {
  const asking = shown.filter(
    (field) =>
      isFillable(field) &&
      !field.locked &&
      !mayBeSecret(field) &&
      !cuesOf(field).includes('search') &&
      !/\bsearch\b/i.test(field.formHints),
  );
  const isPersonal = (field: Field): boolean =>
    [field.type, ...declaredBy(field), ...cuesIn(plainWords(field.label))].some((cue) =>
      /^(?:email|tel|postal-code|(?:given-|family-)?name)$/.test(cue),
    );
  return asking.length > 1 || asking.some(isPersonal);
}
