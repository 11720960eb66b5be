import { RE2JS } from 're2js';
import type { Field } from '../../../core/forms/field';
import { optionFor } from '../../../core/forms/option';

/**
 * Uses RE2, since a page's pattern could hang the browser's own matcher. A pattern that RE2 cannot read accepts
 * everything.
 */
function matcherOf(pattern: string): (text: string) => boolean {
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return (text) => compiled.matches(text);
  } catch {
    return () => true;
  }
}

/** The first spelling that the field takes, or the text of its option. Nothing is ever cut to fit. */
export function fittedToField(spellings: string[], { options, maxLength, pattern, type }: Field): string | undefined {
  if (type === 'select' || type === 'radio') return options[optionFor(spellings, options) ?? -1]?.text;
  const matches = pattern ? matcherOf(pattern) : (): boolean => true;
  return spellings
    .map((spelling) => (type === 'textarea' ? spelling : spelling.replace(/\s*\n\s*/g, ' ')))
    .find(
      (text) =>
        text &&
        (maxLength === 0 || text.length <= maxLength) &&
        matches(text) &&
        (type !== 'number' || /^\d+$/.test(text)),
    );
}
