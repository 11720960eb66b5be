import type { Slot } from '../../../../core/slots';

/** `home` is a city, region or country. */
export type Meant = Slot | 'home' | 'dislike';

/** The first group that takes part in the match is the value. */
export type Form = [meant: Meant, pattern: RegExp, stance?: 'ended' | 'denied'];

/** How the core facts are said in a language that the parser does not know. */
export type Language = {
  /** Whether a sentence is in this language. */
  tells: RegExp;
  clauseEnd: RegExp;
  /** A clause that asks, wishes or reports. */
  unreal: RegExp;
  /** A clause after which the rest of the sentence is only supposed. */
  condition: RegExp;
  /** A clause about someone else. Those after it are too, until one matches `self`. */
  other: RegExp;
  self: RegExp;
  former: RegExp;
  /** Negation that no form spells out. */
  negated: RegExp;
  /** What parts the items of a list. */
  and: RegExp;
  /** Words to take off a value. */
  trim: RegExp;
  /** Values that say nothing lasting. */
  empty: RegExp;
  /** In each clause the first match for any stretch of text wins. */
  forms: Form[];
};

/** A pattern, in which `VALUE` stands for the given group. */
export function formsWith(value: string, flags = 'u'): (source: TemplateStringsArray, ...parts: string[]) => RegExp {
  return (source, ...parts) => new RegExp(String.raw(source, ...parts).replaceAll('VALUE', value), flags);
}
