import type { Reading } from '../../core/capture';
import { formOf, type Source, type TextForm } from '../../core/source';

/** What is needed to work out a source's strength, kept in the index so that its row need not be read. */
export type StrengthInputs = {
  form: TextForm;
  /** Exempt from shortening: a note, a selection, or a source that is pinned or marked "never shorten". */
  staysWhole: boolean;
  isShopping: boolean;
  /** How closely it was read: 0, 0.25, 0.5, 0.75 or 1. */
  closeness: number;
  uses: number;
  /** When it was last visited, used or rescued. */
  touchedAt: number;
  /** Zero if it was never shortened. */
  shortenedAt: number;
  characters: number;
};

const charactersPerSecond = 20;
/** A visit this long counts as a full read, however long the page is. */
const longStaySeconds = 180;
const shoppingAddress = /\/(?:products?|dp|itm|items?|shop|cart|collections|listing|offers?)(?:[/?]|$)/i;
const price = /[$€£¥₹] ?\d|\d ?(?:[€元円]|USD|EUR)/g;
const shoppingWords =
  /add to (?:cart|bag|basket)|buy now|in stock|free (?:shipping|delivery)|in den warenkorb|カートに|购物车/i;

function attentionOf({ seconds, depth, selections, copies }: Reading, characters: number): number {
  const stay = Math.min(1, seconds / Math.min(longStaySeconds, 10 + characters / charactersPerSecond));
  return Math.min(1, stay * (0.4 + 0.3 * depth) + (selections > 0 ? 0.2 : 0) + (copies > 0 ? 0.5 : 0));
}

function isShopping({ kind, url = '', turns }: Source): boolean {
  const text = turns[0]?.text.slice(0, 20_000) ?? '';
  const prices = kind === 'page' ? (text.match(price)?.length ?? 0) : 0;
  return (
    prices > 0 && (shoppingAddress.test(url) || shoppingWords.test(text) || (prices > 5 && prices > text.length / 150))
  );
}

export function strengthInputsOf(source: Source): StrengthInputs {
  const { kind, title, turns, pins, readings = [], uses = [], capturedAt } = source;
  const characters = turns.reduce((sum, { text }) => sum + text.length, title.length);
  return {
    form: formOf(source),
    staysWhole: source.neverShorten === true || pins.length > 0 || kind === 'note' || kind === 'selection',
    isShopping: isShopping(source),
    closeness: Math.round(Math.max(0, ...readings.map((reading) => attentionOf(reading, characters))) * 4) / 4,
    uses: uses.length,
    touchedAt: Math.max(capturedAt, ...uses),
    shortenedAt: source.shortened?.at ?? 0,
    characters,
  };
}
