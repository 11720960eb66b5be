import type { FieldKind } from './kinds';
import { type FieldHint, phrases } from './phrases';

export type FieldCue = FieldKind | FieldHint;

/** Lower-case words without accents. `billingFirstName2` becomes `billing first name 2`. */
export function plainWords(text: string): string {
  return text
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' ')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{M}\p{N}〒@]+/gu, ' ')
    .trim();
}

const squeezed = (text: string): string => text.replaceAll(' ', '');
const listed = Object.entries(phrases).flatMap(([cue, list]) =>
  list.split(/,\s+/).map((phrase) => ({ cue: cue as FieldCue, phrase: plainWords(phrase) })),
);
const cueOf = new Map(listed.map(({ cue, phrase }) => [squeezed(phrase), cue]));

/** A short phrase must stand alone. A longer one may be part of a compound. */
function sourceOf(phrase: string): string {
  const isDense = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(phrase);
  const standsAlone =
    phrase !== '〒' && (/^(?:せい|めい|セイ|メイ|かな)$/.test(phrase) || squeezed(phrase).length < (isDense ? 2 : 6));
  const words = /^\p{sc=Hangul}/u.test(phrase) ? [...squeezed(phrase)].join(' ?') : phrase.replaceAll(' ', ' ?');
  return standsAlone ? `(?<![^ ])${words}(?![^ ])` : words;
}

const anyPhrase = new RegExp(
  listed
    .map(({ phrase }) => phrase)
    .sort((a, b) => squeezed(b).length - squeezed(a).length)
    .map(sourceOf)
    .join('|'),
  'g',
);

/** What a text that has been made `plain` speaks of, in order. */
export function cuesIn(text: string): FieldCue[] {
  return (text.match(anyPhrase) ?? []).flatMap((phrase) => cueOf.get(squeezed(phrase)) ?? []);
}
