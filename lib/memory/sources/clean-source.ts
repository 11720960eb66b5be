import { findSecrets, redactionMark, redactSecrets, redactUrl } from '../../core/redaction/redact';
import { replaceSpans } from '../../core/redaction/spans';
import type { Source, Turn } from '../../core/source';
import type { DroppedText } from './dropped-text';
import { dedupeEarlierTurns } from './earlier-turns';
import { splitText } from './split';
import type { SourceCopy } from './versions';

/** `secrets` are what was taken out, line by line. */
type Cleaned<Each> = { source: Each; dropped?: DroppedText; secrets: string[] };

/** Shorter secrets are not searched for in excerpts, since they could occur in other words by chance. */
const minSecretLength = 6;

const withText = (turn: Turn, text: string): Turn =>
  text === turn.text ? turn : { ...turn, text, cuts: splitText(text) };

function secretsIn(text: string): string[] {
  return findSecrets(text)
    .flatMap(({ start, end }) => text.slice(start, end).split('\n'))
    .map((line) => line.trim())
    .filter(({ length }) => length >= minSecretLength);
}

/** Redacts an excerpt, including known `secrets` that it holds without the name that identified them. */
export function withoutSecrets(excerpt: string, secrets: string[]): string {
  const longestFirst = secrets.filter((secret) => excerpt.includes(secret)).sort((a, b) => b.length - a.length);
  return redactSecrets(longestFirst.reduce((left, secret) => left.replaceAll(secret, redactionMark), excerpt));
}

/** Redacts a pin's quotation so that it still matches its redacted turn, even if it begins or ends within a secret. */
function cleanedQuote(quote: string, turns: Turn[], secrets: string[]): string {
  const text = turns.find((turn) => turn.text.includes(quote))?.text;
  if (text === undefined) return withoutSecrets(quote, secrets);
  const at = text.indexOf(quote);
  const spans = findSecrets(text)
    .map(({ start, end }) => ({ start: Math.max(0, start - at), end: Math.min(quote.length, end - at) }))
    .filter(({ start, end }) => start < end);
  return replaceSpans(quote, spans, redactionMark);
}

/**
 * Redacts the source, and its rescuable text, with the current rules. No date changes, so every device gets the same
 * result. A shortened source keeps its stamp, or sync would treat it as new text and replace another device's whole
 * copy with it.
 */
export function cleanSource<Each extends SourceCopy>(source: Each, dropped?: DroppedText): Cleaned<Each> {
  const allTurns = [source, dropped, ...(source.earlier ?? [])].flatMap((text) => text?.turns ?? []);
  const dirty = new Set(allTurns.filter(({ text }) => findSecrets(text).length > 0));
  const secrets = [source.title, ...Array.from(dirty, ({ text }) => text)].flatMap(secretsIn);
  const isCut = (turn: Turn): boolean => (source.kind === 'chat' ? turn.isCut === true || turn.id === 'gist' : true);
  const whole = (turn: Turn): Turn => (dirty.has(turn) ? withText(turn, redactSecrets(turn.text)) : turn);
  const { topic = [] } = source.shortened?.gist ?? {};
  const folded = secrets.map((secret) => secret.toLowerCase());
  const isLeak = (term: string): boolean =>
    term.length >= minSecretLength && folded.some((secret) => secret.includes(term.toLowerCase()));
  const excerpt = (turn: Turn): Turn =>
    withText(turn, withoutSecrets(turn.text, turn.id === 'gist' ? [...secrets, ...topic.filter(isLeak)] : secrets));
  const withGist = <Text extends Pick<Source, 'shortened'>>(each: Text): Text => {
    const { shortened } = each;
    if (!shortened) return each;
    const gist = { ...shortened.gist, topic: shortened.gist.topic.filter((term) => !isLeak(term)) };
    return { ...each, shortened: { ...shortened, gist } };
  };
  const turns = source.turns.map((turn) => (source.shortened && isCut(turn) ? excerpt(turn) : whole(turn)));
  const earlier = source.earlier?.map((version) => ({ ...version, turns: version.turns.map(whole) }));
  return {
    secrets,
    dropped: dropped && withGist({ ...dropped, turns: dropped.turns.map(whole) }),
    source: withGist({
      ...source,
      title: redactSecrets(source.title),
      url: source.url && redactUrl(source.url),
      // Two versions of a turn may have differed in their secret alone.
      ...(earlier && dirty.size > 0 ? dedupeEarlierTurns(turns, earlier) : { turns }),
      pins: source.pins.map((pin) => ({ ...pin, quote: cleanedQuote(pin.quote, allTurns, secrets) })),
      leads: source.leads?.map((lead) => ({ ...lead, search: lead.search && redactSecrets(lead.search) })),
    }),
  };
}

/** Redacts `copy` if `other` has been redacted. Otherwise the two would be taken for different texts. */
export function cleanedLike<Each extends SourceCopy>(copy: Each, other: object): Each {
  return JSON.stringify(other).includes(redactionMark) ? cleanSource(copy).source : copy;
}
