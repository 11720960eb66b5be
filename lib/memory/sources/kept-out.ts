import * as v from 'valibot';
import type { CapturedTurn, ChatCapture, DocumentCapture } from '../../core/capture';
import type { Turn } from '../../core/source';
import { keepTurns } from '../../core/turns/keep-turns';
import { type PrintableTurn, printOfReport, printsOf, printsToLookUp } from '../../core/turns/prints';
import { runsOf } from '../../core/turns/runs';
import { isAhead } from './misdated';

/** The allowance for an export's dates, which come from the site's clock. */
const clocksDifferMs = 3_600_000;

const Refusal = v.object({
  /** `chat`: all of it was forgotten, and with it any earlier turns that had never been captured. */
  of: v.picklist(['chat', 'turns', 'pause']),
  at: v.number(),
  prints: v.array(v.number()),
});
export type Refusal = v.InferOutput<typeof Refusal>;

/**
 * The turns of one chat or report that the user forgot or said during a pause. Kept permanently, since the site goes on
 * showing them.
 */
export const KeptOut = v.object({
  digest: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)),
  refusals: v.array(Refusal),
  /** When the user last asked for what they had forgotten. Forgettings from before that no longer hold. */
  liftedAt: v.optional(v.number()),
});
export type KeptOut = v.InferOutput<typeof KeptOut>;

/** Merges two records of one chat. The order of the arguments does not matter. */
export function mergeKeptOut(a: KeptOut | undefined, b: KeptOut): KeptOut {
  const liftedAt = Math.max(a?.liftedAt ?? 0, b.liftedAt ?? 0) || undefined;
  const holding = [...(a?.refusals ?? []), ...b.refusals].filter(
    ({ of, at }) => of === 'pause' || at > (liftedAt ?? -1),
  );
  const byMoment = new Map<string, Refusal>();
  for (const { of, at, prints } of holding.toSorted((x, y) => x.at - y.at || x.of.localeCompare(y.of))) {
    const all = new Set([...(byMoment.get(`${of} ${at}`)?.prints ?? []), ...prints]);
    byMoment.set(`${of} ${at}`, { of, at, prints: [...all].sort((x, y) => x - y) });
  }
  return { digest: b.digest, refusals: [...byMoment.values()], liftedAt };
}

/** Adds a refusal. It is dated after `liftedAt`, so that it counts even if the clock has gone back. */
export function withRefusal(keptOut: KeptOut | undefined, digest: string, refusal: Refusal): KeptOut {
  const at = refusal.of === 'pause' ? refusal.at : Math.max(refusal.at, (keptOut?.liftedAt ?? -1) + 1);
  return mergeKeptOut(keptOut, { digest, refusals: [{ ...refusal, at }] });
}

export function withRefusalsLifted(keptOut: KeptOut, now: number): KeptOut {
  const liftedAt = Math.max(now, ...keptOut.refusals.map(({ at }) => at));
  return mergeKeptOut(keptOut, { ...keptOut, liftedAt });
}

/** For each turn, the latest refusal that names it, and whether that goes by its id. */
export function refusalsOf(
  turns: PrintableTurn[],
  refusals: Refusal[],
): ((Refusal & { isById: boolean }) | undefined)[] {
  const byPrint = new Map(refusals.flatMap((refusal) => refusal.prints.map((print) => [print, refusal] as const)));
  return printsToLookUp(turns).map(({ byId, byWords }) => {
    const [named, worded] = [byId, byWords].map((prints) => prints.map((print) => byPrint.get(print)).find(Boolean));
    const refusal = named ?? worded;
    return refusal && { ...refusal, isById: named !== undefined };
  });
}

/** For each turn, the indexes of the first and the last of the unbroken run that it is in. */
function boundsOf(turns: PrintableTurn[]): { first: number; last: number }[] {
  return runsOf(turns.map(({ gapBefore }, at) => ({ gapBefore, at }))).flatMap((run) =>
    run.map(() => ({ first: run[0]?.at ?? 0, last: run.at(-1)?.at ?? 0 })),
  );
}

/**
 * The capture without refused turns and their answers. Turns that are already stored stay, and so do words that the
 * user has sent again since.
 */
export function withoutRefused(
  capture: ChatCapture,
  refusals: Refusal[],
  stored: Turn[],
  now: number,
): ChatCapture | undefined {
  if (refusals.length === 0) return capture;
  const { turns, toEnd, whole, madeUpIds } = capture;
  const named = refusalsOf(turns, refusals);
  const held = refusalsOf(turns, [{ of: 'turns', at: 0, prints: printsOf(stored) }]);
  const erasedAt = refusals.findLast(({ of }) => of === 'chat')?.at;
  const runs = boundsOf(turns);
  // A refusal that is dated ahead of the clock was made some time before now.
  const isSentAfter = ({ sentAt, seenAt, at = 0 }: CapturedTurn, refusedAt: number): boolean =>
    (sentAt ?? (madeUpIds === 'sent' ? seenAt : whole ? at - clocksDifferMs : undefined) ?? -1) >
    (isAhead(refusedAt, now) ? 0 : refusedAt);
  const isOwn = turns.map((turn, at) => {
    const refusal = named[at];
    if (held[at] && (!refusal || (held[at].isById && !refusal.isById))) return true;
    return refusal
      ? !refusal.isById && isSentAfter(turn, refusal.at)
      : erasedAt !== undefined && isSentAfter(turn, erasedAt);
  });
  const lastErased = named.findLastIndex((refusal, at) => refusal?.of === 'chat' && !isOwn[at]);
  const isOut: boolean[] = [];
  for (const [at, turn] of turns.entries()) {
    const { first, last } = runs[at] as (typeof runs)[number];
    const isPlaced =
      lastErased >= 0 ||
      whole ||
      (toEnd !== false && last === turns.length - 1) ||
      isOwn.slice(first, last + 1).includes(true);
    const isBeforeErasing = erasedAt !== undefined && (at < lastErased || !isPlaced);
    // An answer whose prompt is out of view may be the answer to a refused one.
    const answersRefused = turn.author === 'assistant' && (at === first || isOut[at - 1] === true);
    const isOwnAnswer = turn.author === 'assistant' && at > first && isOwn[at - 1] && !named[at]?.isById;
    isOut.push(!isOwn[at] && !isOwnAnswer && (named[at] !== undefined || isBeforeErasing || answersRefused));
  }
  const out = new Set(turns.filter((_, at) => isOut[at]));
  // A site names a chat after its opening, so the title counts only where that is seen to be allowed.
  const isOpeningAllowed = !turns[0]?.gapBefore && !isOut[0];
  return keepTurns({ ...capture, title: isOpeningAllowed ? capture.title : '' }, (turn) => !out.has(turn));
}

/** A report that lies in a chat with refusals may be part of what was refused, unless it was written just now. */
export function isRefusedReport({ pages, chat }: DocumentCapture, own: Refusal[], ofChat: Refusal[]): boolean {
  const print = printOfReport(pages);
  return own.some(({ prints }) => prints.includes(print)) || (ofChat.length > 0 && !chat?.isNew);
}
