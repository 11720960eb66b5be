import type { ChatCapture, Reading, TextCapture } from '../../core/capture';
import { fullLengthOf, type Source, type Turn } from '../../core/source';
import { wordingOf } from '../../core/text/wording';
import { alignShortenedChat } from './align-shortened-chat';
import { type ChatText, withReplaced } from './earlier-turns';
import { mergeTurns } from './merge-turns';
import { splitText } from './split';
import { asVersion, chooseVersion, hasVersions, type SourceCopy, withVersions } from './versions';

const sameVisitMs = 30 * 60_000;
export const visitsKept = 100;
const readingsKept = 10;

type SourceIdentity = Pick<Source, 'id' | 'digest'>;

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

type Content = Pick<Source, 'kind' | 'url' | 'title' | 'shortened'> & ChatText;
type NonChatCapture = Exclude<TextCapture, { kind: 'chat' }>;

/** Merges a capture into a chat. A whole capture replaces a shortened chat; a partial one is added to it. */
function chatTextOf(
  stored: Source | undefined,
  capture: ChatCapture,
  isLatest: boolean,
): ChatText & Pick<Source, 'shortened'> {
  const { turns = [], earlier, shortened } = stored ?? {};
  if (!shortened) return withReplaced(mergeTurns(turns, capture, isLatest), earlier, capture.at);
  const ready = alignShortenedChat(
    turns.filter(({ id }) => id !== 'gist'),
    capture,
  );
  if (!capture.whole || !isLatest) {
    const merged = mergeTurns(ready.turns, ready.capture, isLatest);
    return { ...withReplaced(merged, earlier, capture.at), shortened: { ...shortened, hasGrown: true } };
  }
  const said = capture.turns.map(({ text }) => wordingOf(text)).join('');
  const replaced = ready.turns.filter(({ text }) => !said.includes(wordingOf(text)));
  const merged = { ...mergeTurns([], ready.capture, true), replaced };
  return { ...withReplaced(merged, earlier, capture.at), shortened: undefined };
}

function chatContent(stored: Source | undefined, capture: ChatCapture): Content {
  const isLatest = !stored || capture.at >= stored.capturedAt;
  const [first, second] = isLatest ? [capture, stored] : [stored, capture];
  const heading = { url: first.url || second?.url, title: first.title || second?.title || '' };
  return { kind: 'chat', ...heading, ...chatTextOf(stored, capture, isLatest) };
}

function plainContent(stored: Source | undefined, capture: NonChatCapture): Content {
  const { url, title } =
    capture.kind === 'note' ? { url: undefined, title: capture.tool && `Note from ${capture.tool}` } : capture;
  const heading = { url: url || stored?.url, title: title || stored?.title || '' };
  return { kind: capture.kind, ...heading, turns: turnsOf(capture), shortened: undefined };
}

/** Whether the new content replaces the stored one. Any text replaces a bare link. */
function replaces(content: Content, at: number, stored: Source): boolean {
  const isNewer = at >= stored.capturedAt;
  if (stored.kind === 'link')
    return content.kind !== 'link' || (isNewer && fullLengthOf(content) > fullLengthOf(stored));
  return isNewer && content.kind !== 'link';
}

function withVisit(visits: number[], at: number): number[] {
  if (visits.some((visit) => Math.abs(visit - at) < sameVisitMs)) return visits;
  return [...visits, at].sort((a, b) => a - b).slice(-visitsKept);
}

/** Adds a reading. One visit reports several times with growing measures, so the longest report is kept. */
export function mergeReading(source: Source, { at, seconds, depth, selections, copies }: Reading): Source {
  const { readings = [] } = source;
  const earlier = readings.find((reading) => reading.at === at);
  if (earlier && earlier.seconds > seconds) return source;
  const all = [...readings.filter((reading) => reading !== earlier), { at, seconds, depth, selections, copies }];
  return { ...source, readings: all.sort((a, b) => a.at - b.at).slice(-readingsKept) };
}

function withContent(
  stored: Source | undefined,
  content: Content,
  capture: TextCapture,
  identity: SourceIdentity,
): Source {
  return {
    ...(!stored && capture.kind === 'note' && capture.space ? { space: capture.space } : stored),
    ...content,
    id: identity.id,
    digest: identity.digest,
    visits: withVisit(stored?.visits ?? [], capture.at),
    isPrivate: stored?.isPrivate ?? (('isPrivate' in capture && capture.isPrivate) || undefined),
    pins: stored?.pins ?? [],
    capturedAt: Math.max(capture.at, stored?.capturedAt ?? 0),
    changedAt: Math.max(capture.at, stored?.changedAt ?? 0),
  };
}

/** A source after a capture, and another text of its address that is to be kept beside it. */
type MergedCapture = { after: Source; version?: SourceCopy };

/**
 * Merges a new text of a stored page. Visits and pins stay with the text that they belong to; sharing marks apply to
 * every version.
 */
function revisited(stored: Source, content: Content, capture: NonChatCapture): MergedCapture {
  const isNewer = capture.at >= stored.capturedAt;
  const isSameVisit = capture.at === stored.capturedAt && content.title === stored.title;
  const { keeps, isOtherKept } = isNewer ? chooseVersion(stored, content) : chooseVersion(content, stored);
  const isTaken = (keeps === 'later') === isNewer;
  const { id, digest, space, neverShare, isPrivate, versions } = stored;
  // Within one visit the later text replaces the earlier, since the content script already includes what has scrolled
  // away.
  if (!isOtherKept || (isSameVisit && isTaken))
    return { after: withContent(stored, isTaken ? content : stored, capture, { id, digest }) };
  const read = withContent(undefined, content, capture, { id, digest });
  const fresh = { ...read, space, neverShare, isPrivate: isPrivate ?? read.isPrivate, versions };
  const version = asVersion(isTaken ? stored : fresh);
  return { after: withVersions(isTaken ? fresh : stored, [version.digest]), version };
}

/** The source once `capture` is part of it. No text that was stored or captured is lost by it. */
export function mergeCapture(
  stored: Source | undefined,
  capture: TextCapture,
  identity: SourceIdentity,
): MergedCapture {
  if (capture.kind === 'chat') return { after: withContent(stored, chatContent(stored, capture), capture, identity) };
  const content = plainContent(stored, capture);
  if (stored && hasVersions(stored) && hasVersions(content)) return revisited(stored, content, capture);
  const kept = !stored || replaces(content, capture.at, stored) ? content : stored;
  return { after: withContent(stored, kept, capture, identity) };
}
