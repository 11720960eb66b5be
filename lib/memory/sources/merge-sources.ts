import { stampOf, type Turn, usesKept } from '../../core/source';
import { cleanedLike } from './clean-source';
import { type ChatText, keepEarlier, settled, withReplaced } from './earlier-turns';
import { visitsKept } from './merge';
import { mergeTurns } from './merge-turns';
import { afterTrims, bothTrims } from './trim';
import { asVersion, type Copy, hasVersions, weigh, withVersions } from './versions';

const union = (a: number[] = [], b: number[] = []): number[] =>
  [...new Set([...a, ...b])].sort((first, second) => first - second);

/** What is left of a shortened chat, apart from what the whole copy has. */
function turnsBeyond(whole: Copy, { turns }: Copy): Turn[] {
  return turns.filter(
    ({ id, text }) => id !== 'gist' && !whole.turns.some((turn) => turn.id === id || turn.text.includes(text)),
  );
}

function inOrder(own: Copy, other: Copy): [earlier: Copy, later: Copy] {
  return own.capturedAt >= other.capturedAt ? [other, own] : [own, other];
}

/** Of two copies of a page, the one that stands for it, and the other if it says something else. */
function pagesOf(own: Copy, other: Copy): { kept: Copy; displaced?: Copy } {
  const [earlier, later] = inOrder(own, other);
  if (stampOf(own) === stampOf(other)) return { kept: later.shortened && !earlier.shortened ? earlier : later };
  const { keeps, isOtherKept } = weigh(earlier, later);
  const [kept, rest] = keeps === 'later' ? [later, earlier] : [earlier, later];
  return { kept, displaced: isOtherKept ? rest : undefined };
}

function chatOf(own: Copy, other: Copy): Copy {
  const [first, second] = inOrder(own, other);
  const earlier = [...(first.earlier ?? []), ...(second.earlier ?? [])];
  const withText = (copy: Copy, turns: Turn[]): Copy => ({ ...copy, ...settled(turns, earlier) });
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

/** A chat keeps the turns of both, and any text beats a bare link. */
function textOf(own: Copy, other: Copy): Copy {
  if (own.kind === 'chat') return chatOf(own, other);
  if (hasVersions(own) && hasVersions(other)) return pagesOf(own, other).kept;
  const [earlier, later] = inOrder(own, other);
  return later.kind === 'link' && earlier.kind !== 'link' ? earlier : later;
}

/** Each copy without what was forgotten, and without secrets if the other has lost its own. */
function leftOf<Each extends Copy>(own: Each, other: Each, trims: Copy['trims']): (Each | undefined)[] {
  const cleaned = (copy: Each | undefined, like: Each): Each | undefined => copy && cleanedLike(copy, like);
  return [cleaned(afterTrims(own, trims), other), cleaned(afterTrims(other, trims), own)];
}

/** The text of a page that `mergeSources` leaves out, as a source of its own. */
export function displacedBy(own: Copy, other: Copy): Copy | undefined {
  const { trims } = bothTrims(own, other);
  const [a, b] = leftOf(own, other, trims);
  const displaced = a && b && hasVersions(a) && hasVersions(b) ? pagesOf(a, b).displaced : undefined;
  return displaced && { ...asVersion(displaced), neverShare: own.neverShare || other.neverShare };
}

/** Two copies of one source as one. Pins and marks are those of the copy that changed last, and "never share" of either. */
export function mergeSources<Each extends Copy>(ownCopy: Each, otherCopy: Each): Each {
  const trims = bothTrims(ownCopy, otherCopy);
  const [ownLeft, otherLeft] = leftOf(ownCopy, otherCopy, trims.trims);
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
export function afterForgetting<Each extends Copy>(source: Each, at: number | undefined): Each | undefined {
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
