import type { Period } from '../../core/calendar';
import { isInPeriod } from '../../core/calendar';
import type { Trim, Turn } from '../../core/source';
import { printsOf } from '../../core/turns/prints';
import { keepEarlier } from './earlier-turns';
import { refusalsOf } from './kept-out';
import type { SourceCopy } from './versions';

/** What is to be forgotten of a source: all that was said or read in a period, or a chat's earlier versions. */
export type ForgottenPart = Period | 'earlier';

const runsOf = ({ turns, earlier = [] }: SourceCopy): Turn[][] => [turns, ...earlier.map((version) => version.turns)];

export const printsOfChat = (chat: SourceCopy, isWanted?: (turn: Turn) => boolean): number[] =>
  runsOf(chat).flatMap((run) => printsOf(run, isWanted));

/**
 * The chat without these turns, or undefined if none is left. Its gist and topic words go too, since they may come from
 * any turn.
 */
function withoutTurns<Each extends SourceCopy>(chat: Each, gone: Set<Turn>): Each | undefined {
  if (gone.size === 0) return chat;
  const isCut = chat.turns.some((turn) => gone.has(turn));
  const turns = chat.turns.filter((turn) => !gone.has(turn) && !(isCut && turn.id === 'gist'));
  if (turns.length === 0) return undefined;
  const isIn = (some: Iterable<Turn>, quote: string): boolean =>
    [...some].some(({ text }) => text.includes(quote.trim()));
  const { shortened } = chat;
  return {
    ...chat,
    // A site names a chat after its opening.
    title: gone.has(chat.turns.find(({ id }) => id !== 'gist') as Turn) ? '' : chat.title,
    turns,
    earlier: keepEarlier(chat.earlier, (turn) => !gone.has(turn)),
    pins: chat.pins.filter(({ quote }) => !isIn(gone, quote) || isIn(turns, quote)),
    shortened:
      shortened && isCut ? { ...shortened, gist: { ...shortened.gist, topic: [] }, hasGrown: true } : shortened,
  };
}

/** The source without these visits, or undefined if it has no others. */
function withoutVisits<Each extends SourceCopy>(source: Each, isGone: (at: number) => boolean): Each | undefined {
  const isKept = ({ at }: { at: number }): boolean => !isGone(at);
  const visits = source.visits.filter((at) => !isGone(at));
  const said = source.kind === 'chat' ? source.turns.map(({ at }) => at) : [];
  const last = [...visits, ...said].reduce((a, b) => Math.max(a, b), -1);
  if (last < 0) return undefined;
  return {
    ...source,
    turns:
      source.kind === 'chat' ? source.turns : source.turns.map((turn) => (isKept(turn) ? turn : { ...turn, at: last })),
    visits: visits.length > 0 ? visits : [last],
    uses: source.uses?.filter((at) => !isGone(at)),
    readings: source.readings?.filter(isKept),
    leads: source.leads?.filter(isKept),
    capturedAt: isGone(source.capturedAt) ? last : source.capturedAt,
  };
}

/** The source without `part`, or undefined if nothing is left. */
export function withoutPart<Each extends SourceCopy>(source: Each, part: ForgottenPart, now: number): Each | undefined {
  const period = part === 'earlier' ? undefined : part;
  const runs = source.kind === 'chat' ? runsOf(source) : [];
  const gone = new Set(period ? runs.flat().filter(({ at }) => isInPeriod(period, at)) : runs.slice(1).flat());
  const left = withoutTurns(source, gone);
  const visited = left && period ? withoutVisits(left, (at) => isInPeriod(period, at)) : left;
  // An edited turn may have kept its id, so leave out the prints that also match a remaining turn.
  const standing = new Set(printsOf(left?.turns ?? []));
  const prints = printsOfChat(source, (turn) => gone.has(turn)).filter((print) => !standing.has(print));
  const at = Math.max(now, (source.trims?.at(-1)?.at ?? source.untrimmedAt ?? 0) + 1);
  const trim: Trim = { at, prints, period: period && { from: Math.max(period.from, 0), to: Math.min(period.to, at) } };
  return visited && { ...visited, trims: [...(source.trims ?? []), trim], changedAt: now };
}

/** The trims that hold once two copies are one. */
export function mergeTrims(a: SourceCopy, b: SourceCopy): Pick<SourceCopy, 'trims' | 'untrimmedAt'> {
  const untrimmedAt = Math.max(a.untrimmedAt ?? 0, b.untrimmedAt ?? 0) || undefined;
  const all = new Map([...(a.trims ?? []), ...(b.trims ?? [])].map((trim) => [`${trim.at} ${trim.prints}`, trim]));
  const trims = [...all.values()].filter(({ at }) => at > (untrimmedAt ?? -1)).sort((x, y) => x.at - y.at);
  return { trims: trims.length > 0 ? trims : undefined, untrimmedAt };
}

/** A copy from before some trims, as it would be after them. */
export function afterTrims<Each extends SourceCopy>(copy: Each, trims: Trim[] = []): Each | undefined {
  const news = trims.filter(({ at }) => !copy.trims?.some((known) => known.at === at));
  if (news.length === 0) return copy;
  const refusals = news.map(({ at, prints }) => ({ of: 'turns' as const, at, prints }));
  const isWithin = (at: number): boolean => news.some(({ period }) => period && isInPeriod(period, at));
  const gone = (copy.kind === 'chat' ? runsOf(copy) : []).flatMap((run) => {
    const named = refusalsOf(run, refusals);
    return run.filter(
      ({ at }, place) => isWithin(at) || (named[place] && (named[place].isById || at <= named[place].at)),
    );
  });
  const left = withoutTurns(copy, new Set(gone));
  return left && withoutVisits(left, isWithin);
}

/** The source once the user has asked for its forgotten parts again. */
export function untrimmed<Each extends SourceCopy>(source: Each, now: number): Each {
  return { ...source, trims: undefined, untrimmedAt: Math.max(now, source.trims?.at(-1)?.at ?? 0), changedAt: now };
}
