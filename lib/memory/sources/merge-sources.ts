import { stampOf, type Turn, usesKept } from '../../core/source';
import { cleanedLike } from './clean-source';
import { type ChatText, dedupeEarlierTurns, keepEarlier, withReplaced } from './earlier-turns';
import { visitsKept } from './merge-capture';
import { mergeTurns } from './merge-turns';
import { afterTrims, mergeTrims } from './trim';
import { asVersion, chooseVersion, hasVersions, type SourceCopy, withVersions } from './versions';

const union = (a: number[] = [], b: number[] = []): number[] =>
  [...new Set([...a, ...b])].sort((first, second) => first - second);

/** The turns of a shortened chat that the whole copy lacks. */
function turnsBeyond(whole: SourceCopy, { turns }: SourceCopy): Turn[] {
  return turns.filter(
    ({ id, text }) => id !== 'gist' && !whole.turns.some((turn) => turn.id === id || turn.text.includes(text)),
  );
}

function inOrder(own: SourceCopy, other: SourceCopy): [earlier: SourceCopy, later: SourceCopy] {
  return own.capturedAt >= other.capturedAt ? [other, own] : [own, other];
}

/** Of two copies of a page, the one to keep as the page, and the other if it has to be kept as a version. */
function pagesOf(own: SourceCopy, other: SourceCopy): { kept: SourceCopy; displaced?: SourceCopy } {
  const [earlier, later] = inOrder(own, other);
  if (stampOf(own) === stampOf(other)) return { kept: later.shortened && !earlier.shortened ? earlier : later };
  const { keeps, isOtherKept } = chooseVersion(earlier, later);
  const [kept, rest] = keeps === 'later' ? [later, earlier] : [earlier, later];
  return { kept, displaced: isOtherKept ? rest : undefined };
}

function chatOf(own: SourceCopy, other: SourceCopy): SourceCopy {
  const [first, second] = inOrder(own, other);
  const earlier = [...(first.earlier ?? []), ...(second.earlier ?? [])];
  const withText = (copy: SourceCopy, turns: Turn[]): SourceCopy => ({
    ...copy,
    ...dedupeEarlierTurns(turns, earlier),
  });
  if (stampOf(own) === stampOf(other) && own.capturedAt === other.capturedAt) {
    const whole = own.shortened && !other.shortened ? other : own;
    return withText(whole, whole.turns);
  }
  if (second.shortened && first.shortened) return withText(second, [...turnsBeyond(second, first), ...second.turns]);
  if (second.shortened)
    return withText({ ...first, title: second.title }, [...first.turns, ...turnsBeyond(first, second)]);
  if (first.shortened) return withText(second, [...turnsBeyond(second, first), ...second.turns]);
  const capture = { kind: 'chat', conversation: '', title: '', turns: first.turns, at: first.capturedAt } as const;
  const text: ChatText = withReplaced(mergeTurns(second.turns, capture, false), earlier, second.capturedAt);
  return { ...second, ...text };
}

/** The copy whose text is kept: for a chat the turns of both, and otherwise any text rather than a bare link. */
function textOf(own: SourceCopy, other: SourceCopy): SourceCopy {
  if (own.kind === 'chat') return chatOf(own, other);
  if (hasVersions(own) && hasVersions(other)) return pagesOf(own, other).kept;
  const [earlier, later] = inOrder(own, other);
  return later.kind === 'link' && earlier.kind !== 'link' ? earlier : later;
}

/** Each copy without what was forgotten, and without secrets if the other has lost its own. */
function afterTrimsAndRedaction<Each extends SourceCopy>(
  own: Each,
  other: Each,
  trims: SourceCopy['trims'],
): (Each | undefined)[] {
  const cleaned = (copy: Each | undefined, like: Each): Each | undefined => copy && cleanedLike(copy, like);
  return [cleaned(afterTrims(own, trims), other), cleaned(afterTrims(other, trims), own)];
}

/** The text of a page that `mergeSources` leaves out, as a source of its own. */
export function displacedBy(own: SourceCopy, other: SourceCopy): SourceCopy | undefined {
  const { trims } = mergeTrims(own, other);
  const [a, b] = afterTrimsAndRedaction(own, other, trims);
  const displaced = a && b && hasVersions(a) && hasVersions(b) ? pagesOf(a, b).displaced : undefined;
  return displaced && { ...asVersion(displaced), neverShare: own.neverShare || other.neverShare };
}

/**
 * Merges two copies of one source. Pins and marks come from the copy that changed last; "never share" holds if either
 * has it.
 */
export function mergeSources<Each extends SourceCopy>(ownCopy: Each, otherCopy: Each): Each {
  const trims = mergeTrims(ownCopy, otherCopy);
  const [ownLeft, otherLeft] = afterTrimsAndRedaction(ownCopy, otherCopy, trims.trims);
  const [own, other] = [ownLeft ?? otherLeft ?? ownCopy, otherLeft ?? ownLeft ?? ownCopy];
  const { kind, url, title, turns, earlier, shortened } = textOf(own, other);
  const uses = union(own.uses, other.uses).slice(-usesKept);
  const [older, newer] = other.changedAt > own.changedAt ? [own, other] : [other, own];
  const displaced = displacedBy(ownCopy, otherCopy);
  const merged = {
    ...(newer === other ? { ...own, ...other } : own),
    ...trims,
    kind,
    url,
    title,
    turns,
    earlier,
    shortened,
    visits: union(own.visits, other.visits).slice(-visitsKept),
    uses: uses.length > 0 ? uses : own.uses,
    neverShare: otherCopy.neverShare || ownCopy.neverShare,
    isPrivate: newer.isPrivate ?? older.isPrivate,
    capturedAt: Math.max(own.capturedAt, other.capturedAt),
  };
  return withVersions(merged, [...(older.versions ?? []), ...(displaced ? [displaced.digest] : [])]);
}

/** What is left of a source that was forgotten at `at`: only a later visit, and of a chat only what was said since. */
export function afterForgetting<Each extends SourceCopy>(source: Each, at: number | undefined): Each | undefined {
  if (at === undefined) return source;
  const turns = source.kind === 'chat' ? source.turns.filter((turn) => turn.at > at) : source.turns;
  if (source.capturedAt <= at || turns.length === 0) return undefined;
  return {
    ...source,
    turns,
    earlier: keepEarlier(source.earlier, (turn) => turn.at > at),
    pins: source.pins.filter((pin) => pin.at > at),
  };
}
