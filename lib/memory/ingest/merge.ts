import type { Capture, CapturedTurn } from '../capture';
import type { Source, Turn } from '../source';
import { splitText } from './split';

const sameVisitMs = 30 * 60_000;
const visitsKept = 100;

function turnsOf(capture: Capture): CapturedTurn[] {
  if (capture.kind === 'chat') return capture.turns;
  return [{ id: 'text', author: capture.kind === 'note' ? 'self' : 'other', text: capture.text, at: capture.at }];
}

/** A new turn goes after the turn that it followed in the capture, or else before the first one already stored. */
function mergeTurns(stored: Turn[], capture: Capture, isLatest: boolean): Turn[] {
  const captured = turnsOf(capture);
  const turns = [...stored];
  const indexOf = (id: string): number => turns.findIndex((turn) => turn.id === id);
  const known = new Set(stored.map(({ id }) => id));
  const anchor = captured.find(({ id }) => known.has(id));
  let next = anchor ? indexOf(anchor.id) : turns.length;
  for (const turn of captured) {
    const index = known.has(turn.id) ? indexOf(turn.id) : next;
    const old = known.has(turn.id) ? turns[index] : undefined;
    if (!old || isLatest) {
      const at = turn.at ?? (old?.text === turn.text ? old.at : capture.at);
      turns.splice(index, old ? 1 : 0, { ...turn, at, cuts: splitText(turn.text) });
    }
    known.add(turn.id);
    next = index + 1;
  }
  return turns;
}

/** A page that has lost most of its text is now a paywall or a notice, and the saved copy is all that is left of it. */
function isRemnant(capture: Capture, stored: Source): boolean {
  return capture.kind === 'page' && capture.text.length < (stored.turns[0]?.text.length ?? 0) / 2;
}

function withVisit(visits: number[], at: number): number[] {
  if (visits.some((visit) => Math.abs(visit - at) < sameVisitMs)) return visits;
  return [...visits, at].sort((a, b) => a - b).slice(-visitsKept);
}

/** The source once `capture` is part of it. A capture older than the record adds to it, but replaces nothing. */
export function mergeCapture(
  stored: Source | undefined,
  capture: Capture,
  identity: Pick<Source, 'id' | 'digest'>,
): Source {
  const isLatest = !stored || (capture.at >= stored.capturedAt && !isRemnant(capture, stored));
  const heading = capture.kind === 'note' ? undefined : capture;
  return {
    ...identity,
    kind: capture.kind,
    url: (isLatest && heading?.url) || stored?.url,
    title: (isLatest && heading?.title) || stored?.title || '',
    turns: mergeTurns(stored?.turns ?? [], capture, isLatest),
    visits: withVisit(stored?.visits ?? [], capture.at),
    pins: stored?.pins ?? [],
    capturedAt: Math.max(capture.at, stored?.capturedAt ?? 0),
    changedAt: Math.max(capture.at, stored?.changedAt ?? 0),
  };
}
