import type { CapturedTurn, ChatCapture } from '../../core/capture';
import { redactionMark } from '../../core/redaction/redact';
import type { Turn } from '../../core/source';
import { mostlyHolds, wordingOf } from '../../core/text/wording';
import { runsOf } from '../../core/turns/runs';
import { anchorsOf, hasOtherIds, isSameSide, type TurnPair, withStaleIdsMarked } from './align-turns';
import { orderRuns, placeOfRun } from './order-runs';
import { splitText } from './split';

/** One place in the chat, with what the record and the capture have there. */
type TurnSlot = { old?: Turn; seen?: CapturedTurn };

/** `replaced` are the turns of either side that have no place in `turns`. */
export type MergedTurns = { turns: Turn[]; replaced: Turn[] };

/** Between two anchors, turns that directly follow the first, or directly precede the second, are in the same place. */
function slotsBetween(
  olds: Turn[],
  seens: CapturedTurn[],
  followsAnchor: boolean,
  next: TurnSlot | undefined,
): TurnSlot[] {
  const [head, tail]: [TurnSlot[], TurnSlot[]] = [[], []];
  while (followsAnchor && isSameSide(olds[0], seens[0]) && !olds[0]?.gapBefore && !seens[0]?.gapBefore) {
    head.push({ old: olds.shift(), seen: seens.shift() });
  }
  const isJoined = (slot?: TurnSlot): boolean => slot !== undefined && !slot.old?.gapBefore && !slot.seen?.gapBefore;
  while (isJoined(tail[0] ?? next) && isSameSide(olds.at(-1), seens.at(-1))) {
    tail.unshift({ old: olds.pop(), seen: seens.pop() });
  }
  const [unseen, added] = [olds.map((old) => ({ old })), seens.map((seen) => ({ seen }))];
  const gap = olds.findIndex(({ gapBefore }) => gapBefore);
  const place = followsAnchor && !seens[0]?.gapBefore ? 0 : followsAnchor && gap >= 0 ? gap : olds.length;
  return [...head, ...unseen.slice(0, place), ...added, ...unseen.slice(place), ...tail];
}

function slotsOf(stored: Turn[], capture: ChatCapture): TurnSlot[] {
  const anchors = anchorsOf(stored, capture);
  const anchored = new Set(anchors.map(([row]) => row));
  const ids = new Set(capture.whole || capture.madeUpIds ? [] : capture.turns.map(({ id }) => id));
  // A turn that the page shows at another place than it was stored at moves there.
  const inPlace = stored.filter(({ id }, row) => anchored.has(row) || !ids.has(id));
  if (inPlace.length < stored.length) return slotsOf(inPlace, capture);
  const end: TurnPair = [stored.length, capture.turns.length];
  if (!anchors.length && !capture.whole) {
    const slots: TurnSlot[] = stored.map((old) => ({ old }));
    return slots.toSpliced(placeOfRun(stored, capture), 0, ...capture.turns.map((seen) => ({ seen })));
  }
  return [...anchors, end].flatMap(([row, column], at) => {
    const [lastRow, lastColumn] = anchors[at - 1] ?? [-1, -1];
    const anchor = at < anchors.length ? { old: stored[row], seen: capture.turns[column] } : undefined;
    const [olds, seens] = [stored.slice(lastRow + 1, row), capture.turns.slice(lastColumn + 1, column)];
    return [...slotsBetween(olds, seens, at > 0 || capture.whole === true, anchor), ...(anchor ? [anchor] : [])];
  });
}

/**
 * Whether `text` equals `redacted` apart from the words that were redacted, as after a change of the redaction rules.
 */
function fillsMarksOf(redacted: string, text: string): boolean {
  if (!redacted.includes(redactionMark)) return false;
  const [was, now] = [redacted.split(/\s+/), text.split(/\s+/)];
  const fits = (word: string, at: number): boolean => word === now[at] || word.includes(redactionMark);
  return was.length === now.length && was.every(fits);
}

/** How a captured turn relates to the stored one. `fuller` is the same turn with much more text. */
function compare(old: Turn, seen: CapturedTurn, { whole }: ChatCapture): 'same' | 'fuller' | 'other' {
  if (old.text === seen.text) return 'same';
  const [was, now] = [wordingOf(old.text), wordingOf(seen.text)];
  if (was === now) return 'same';
  if (fillsMarksOf(old.text, seen.text)) return 'fuller';
  const isAnswer = old.author === 'assistant';
  // A captured answer that is a prefix of the stored one was only partly rendered.
  if (isAnswer && was.startsWith(now)) return 'same';
  if (!whole && !old.exported) return isAnswer && now.startsWith(was) ? 'fuller' : 'other';
  // An export adds a prompt's attachments to it, and any other difference in a prompt is an edit.
  if (!isAnswer) return (whole ? now.includes(was) : was.includes(now)) ? 'same' : 'other';
  if (mostlyHolds(now, was)) return now.length > was.length * 1.5 ? 'fuller' : 'same';
  return mostlyHolds(was, now) ? 'same' : 'other';
}

function newTurn(seen: CapturedTurn, { whole, madeUpIds, at }: ChatCapture): Turn {
  const { id, author, speaker, text } = seen;
  const origin = { loose: whole || madeUpIds ? true : undefined, exported: whole || undefined } as const;
  return { id, author, speaker, ...origin, at: seen.at ?? at, text, cuts: splitText(text) };
}

/** The stored turn, updated with the id from a page or the date from an export. */
function confirmed(old: Turn, seen: CapturedTurn, { whole, madeUpIds }: ChatCapture): Turn {
  const named = whole || madeUpIds ? {} : { id: seen.id, loose: undefined };
  const exported = whole || old.exported;
  return { ...old, ...named, exported, at: seen.at ?? old.at };
}

/** An export may list as several messages what a page draws as one answer, and the other way round. */
function isPartOf(turn: Turn | CapturedTurn, previous: Turn | undefined): boolean {
  const areAnswers = turn.author === 'assistant' && previous?.author === 'assistant';
  return areAnswers && wordingOf(previous.text).includes(wordingOf(turn.text));
}

/**
 * A page that loads older turns on scrolling looks complete until it does, so the stored `opening` may turn out to have
 * turns before it.
 */
function hasGapBefore({ old, seen }: TurnSlot, previous: TurnSlot | undefined, opening: Turn | undefined): boolean {
  if (seen && !seen.gapBefore && (previous ? previous.seen || !old : true)) return false;
  return Boolean(old ? old.gapBefore || (previous && old === opening) : seen?.gapBefore);
}

function hasGapAfter({ old, seen }: TurnSlot, { gapAfter }: ChatCapture): boolean | undefined {
  return (!old || old.gapAfter) && (!seen || gapAfter);
}

function withDistinctIds(turns: Turn[]): Turn[] {
  const taken = new Set<string>();
  return turns.map((turn) => {
    let { id } = turn;
    for (let count = 2; taken.has(id); count++) id = `${turn.id}#${count}`;
    taken.add(id);
    return { ...turn, id };
  });
}

/**
 * Merges one unbroken run, or an export, into the stored turns. Where they disagree, the later one wins. A stored turn
 * is replaced only when another takes its place, or when an earlier edit or regeneration has left it on an abandoned
 * branch.
 */
function mergeRun(stored: Turn[], capture: ChatCapture, isLatest: boolean): MergedTurns {
  const slots = slotsOf(orderRuns(stored, capture), capture);
  const placed = new Set(slots.map(({ old }) => old?.id));
  const moved = stored.filter(({ id }) => !placed.has(id));
  const replaced: Turn[] = [...moved];
  const lastShared = slots.findLastIndex(({ old, seen }) => old && seen);
  const turns: Turn[] = [];
  // A page that seemed to begin after stored turns, which it does not show, may lack others in between.
  const isFromPage = capture.toEnd !== undefined && capture.madeUpIds !== 'sent';
  // If the chat already has the user's prompts, stored authors stay: the user may have continued someone else's shared
  // chat.
  const wasUnowned = !stored.some(({ author }) => author === 'self');
  let hasBranched = false;
  let endsChat = capture.whole || capture.toEnd;

  function turnAt({ old, seen }: TurnSlot, isPastBranch: boolean): Turn | undefined {
    if (!seen) return old && isPastBranch && isLatest && endsChat ? void replaced.push(old) : old;
    if (!old) {
      if (capture.whole && stored.length && isPartOf(seen, turns.at(-1))) return undefined;
      return isPastBranch && !isLatest ? void replaced.push(newTurn(seen, capture)) : newTurn(seen, capture);
    }
    const likeness = compare(old, seen, capture);
    if (likeness === 'same') return { ...confirmed(old, seen, capture), author: wasUnowned ? seen.author : old.author };
    if (likeness === 'fuller') return { ...confirmed(old, seen, capture), text: seen.text, cuts: splitText(seen.text) };
    hasBranched = true;
    // A prompt with a new id in an old prompt's place is an edit, wherever the page is scrolled to.
    endsChat ||= old.author !== 'assistant' && !old.loose && !capture.madeUpIds && old.id !== seen.id;
    replaced.push(isLatest ? old : newTurn(seen, capture));
    return isLatest ? newTurn(seen, capture) : old;
  }

  slots.forEach((slot, at) => {
    const turn = turnAt(slot, hasBranched && at > lastShared);
    if (!turn) return;
    const isAdrift = isFromPage && at > 0 && !slot.old && slot.seen === capture.turns[0];
    const isOpen = !(capture.whole && !slot.seen) && (isAdrift || hasGapBefore(slot, slots[at - 1], stored[0]));
    const gapAfter = at === slots.length - 1 && hasGapAfter(slot, capture);
    turns.push({ ...turn, gapBefore: isOpen || undefined, gapAfter: gapAfter || undefined });
  });
  return { turns: withDistinctIds(turns), replaced };
}

/** The capture's unbroken runs, each with its neighbours as hints to where it belongs. */
function runsIn(capture: ChatCapture): ChatCapture[] {
  const runs = capture.whole ? [capture.turns] : runsOf(capture.turns);
  return runs.map((turns, at) => {
    const [previous, next] = [runs[at - 1], runs[at + 1]];
    const end = next ? { toEnd: capture.toEnd === undefined ? undefined : false, gapAfter: true } : {};
    const hints = previous ? { follows: previous.at(-1)?.id, precedes: undefined } : {};
    return { ...capture, ...end, ...hints, turns };
  });
}

/** The chat's turns once the capture is part of them. */
export function mergeTurns(stored: Turn[], capture: ChatCapture, isLatest: boolean): MergedTurns {
  const compared: ChatCapture = hasOtherIds(stored, capture) ? { ...capture, madeUpIds: 'text' } : capture;
  return runsIn(compared).reduce(
    (sofar: MergedTurns, run) => {
      const { turns, replaced } = mergeRun(sofar.turns, run, isLatest);
      return { turns, replaced: [...sofar.replaced, ...replaced] };
    },
    { turns: withStaleIdsMarked(stored, compared), replaced: [] },
  );
}
