import type { Reading, TextCapture } from '../capture';
import { fullLengthOf, type Shortening, type Source, type Turn } from '../source';
import { mergeTurns } from './merge-turns';
import { regrown } from './regrow';
import { splitText } from './split';

const sameVisitMs = 30 * 60_000;
export const visitsKept = 100;
const readingsKept = 10;

type Identity = Pick<Source, 'id' | 'digest'>;

function turnsOf(capture: Exclude<TextCapture, { kind: 'chat' }>): Turn[] {
  const author = capture.kind === 'note' ? 'self' : 'other';
  const turn = (text: string): Turn => ({ id: 'text', author, text, at: capture.at, cuts: splitText(text) });
  if (capture.kind === 'note' && capture.tool)
    return [{ ...turn(capture.text), author: 'assistant', speaker: capture.tool }];
  if (capture.kind === 'link')
    return [turn([capture.title, capture.url, capture.description].filter(Boolean).join('\n'))];
  if (capture.kind !== 'document') return [turn(capture.text)];
  if (capture.pages.length === 1) return capture.pages.map(turn);
  return capture.pages.flatMap((text, at) => (text ? [{ ...turn(text), id: `page-${at + 1}`, page: at + 1 }] : []));
}

/** Text always beats a bare link. A page that has lost most of its text is now a paywall or a notice, and loses too. */
function replaces(capture: TextCapture, turns: Turn[], stored: Source): boolean {
  const isNewer = capture.at >= stored.capturedAt;
  const [length, storedLength] = [fullLengthOf({ turns }), fullLengthOf(stored)];
  if (stored.kind === 'link') return capture.kind !== 'link' || (isNewer && length > storedLength);
  if (capture.kind === 'link') return false;
  return isNewer && (capture.kind === 'note' || length >= storedLength / 2);
}

function contentOf(stored: Source | undefined, capture: TextCapture): Pick<Source, 'kind' | 'url' | 'title' | 'turns'> {
  const heading =
    capture.kind === 'note' ? { url: undefined, title: capture.tool && `Note from ${capture.tool}` } : capture;
  const latest = { kind: capture.kind, url: heading.url || stored?.url, title: heading.title || stored?.title || '' };
  if (capture.kind === 'chat') {
    const isLatest = !stored || capture.at >= stored.capturedAt;
    const { url, title } = isLatest ? latest : { url: stored.url ?? latest.url, title: stored.title || latest.title };
    return { kind: 'chat', url, title, turns: mergeTurns(stored?.turns ?? [], capture, isLatest) };
  }
  const turns = turnsOf(capture);
  return !stored || replaces(capture, turns, stored) ? { ...latest, turns } : stored;
}

/** The full text replaces a shortened one. Part of a chat is added to what is left of it. */
function revived(
  stored: Source,
  shortened: Shortening,
  capture: TextCapture,
): Partial<Source> & ReturnType<typeof contentOf> {
  if (capture.kind !== 'chat') {
    const content = contentOf(stored, capture);
    return { ...content, shortened: content.turns === stored.turns ? shortened : undefined };
  }
  const ready = regrown(
    stored.turns.filter(({ id }) => id !== 'gist'),
    capture,
  );
  if (capture.whole && capture.at >= stored.capturedAt)
    return { ...contentOf({ ...stored, turns: [] }, ready.capture), shortened: undefined };
  const content = contentOf({ ...stored, turns: ready.turns }, ready.capture);
  return { ...content, shortened: { ...shortened, hasGrown: true } };
}

function withVisit(visits: number[], at: number): number[] {
  if (visits.some((visit) => Math.abs(visit - at) < sameVisitMs)) return visits;
  return [...visits, at].sort((a, b) => a - b).slice(-visitsKept);
}

/** A visit reports several times, and its measures only grow. */
export function mergeReading(source: Source, { at, seconds, depth, selections, copies }: Reading): Source {
  const { readings = [] } = source;
  const earlier = readings.find((reading) => reading.at === at);
  if (earlier && earlier.seconds > seconds) return source;
  const all = [...readings.filter((reading) => reading !== earlier), { at, seconds, depth, selections, copies }];
  return { ...source, readings: all.sort((a, b) => a.at - b.at).slice(-readingsKept) };
}

/** The source once `capture` is part of it. A capture older than the record adds to it, but replaces nothing. */
export function mergeCapture(stored: Source | undefined, capture: TextCapture, identity: Identity): Source {
  return {
    ...(!stored && capture.kind === 'note' && capture.space ? { space: capture.space } : stored),
    ...identity,
    ...(stored?.shortened ? revived(stored, stored.shortened, capture) : contentOf(stored, capture)),
    visits: withVisit(stored?.visits ?? [], capture.at),
    isPrivate: stored?.isPrivate ?? (('isPrivate' in capture && capture.isPrivate) || undefined),
    pins: stored?.pins ?? [],
    capturedAt: Math.max(capture.at, stored?.capturedAt ?? 0),
    changedAt: Math.max(capture.at, stored?.changedAt ?? 0),
  };
}
