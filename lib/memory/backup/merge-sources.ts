import { visitsKept } from '../ingest/merge';
import { mergeTurns } from '../ingest/merge-turns';
import { fullLengthOf, type Source, type Turn, usesKept } from '../source';

/** A source here, or as it travels. */
type Copy = Omit<Source, 'id'>;

const union = (a: number[] = [], b: number[] = []): number[] =>
  [...new Set([...a, ...b])].sort((first, second) => first - second);

/** What is left of a shortened chat, apart from what the whole copy has. */
function turnsBeyond(whole: Copy, { turns }: Copy): Turn[] {
  return turns.filter(
    ({ id, text }) => id !== 'gist' && !whole.turns.some((turn) => turn.id === id || turn.text.includes(text)),
  );
}

/** The later text wins, unless it is shortened or, as behind a paywall, has lost most of its length. A chat keeps the turns of both. */
function textOf(own: Copy, other: Copy): Copy {
  if (own.capturedAt === other.capturedAt && (own.kind === 'link') === (other.kind === 'link'))
    return own.shortened && !other.shortened ? other : own;
  const [later, earlier] = own.capturedAt > other.capturedAt ? [own, other] : [other, own];
  if (later.kind === 'link') return earlier.kind === 'link' ? later : earlier;
  if (later.kind === 'note' || earlier.kind === 'link') return later;
  if (later.kind !== 'chat')
    return (later.shortened && !earlier.shortened) || fullLengthOf(later) < fullLengthOf(earlier) / 2 ? earlier : later;
  if (later.shortened && earlier.shortened) return later;
  if (later.shortened) return { ...earlier, turns: [...earlier.turns, ...turnsBeyond(earlier, later)] };
  if (earlier.shortened) return { ...later, turns: [...turnsBeyond(later, earlier), ...later.turns] };
  const capture = { kind: 'chat', conversation: '', title: '', turns: earlier.turns, at: earlier.capturedAt } as const;
  return { ...later, turns: mergeTurns(later.turns, capture, false) };
}

/** Two copies of one source as one. Pins and marks are those of the copy that changed last, and "never share" of either. */
export function mergeSources<Each extends Copy>(own: Each, other: Each): Each {
  const { kind, url, title, turns, shortened } = textOf(own, other);
  const uses = union(own.uses, other.uses).slice(-usesKept);
  return {
    ...(other.changedAt > own.changedAt ? { ...own, ...other } : own),
    kind,
    url,
    title,
    turns,
    shortened,
    visits: union(own.visits, other.visits).slice(-visitsKept),
    uses: uses.length > 0 ? uses : own.uses,
    neverShare: other.neverShare || own.neverShare,
    isPrivate:
      other.changedAt > own.changedAt ? (other.isPrivate ?? own.isPrivate) : (own.isPrivate ?? other.isPrivate),
    capturedAt: Math.max(own.capturedAt, other.capturedAt),
  };
}

/** What is left of a source that was forgotten at `at`: only a later visit, and of a chat only what was said since. */
export function afterForgetting<Each extends Copy>(source: Each, at: number | undefined): Each | undefined {
  if (at === undefined) return source;
  const turns = source.kind === 'chat' ? source.turns.filter((turn) => turn.at > at) : source.turns;
  if (source.capturedAt <= at || turns.length === 0) return undefined;
  return { ...source, turns, pins: source.pins.filter((pin) => pin.at > at) };
}
