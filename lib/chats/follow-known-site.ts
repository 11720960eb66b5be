import { keepTurns } from '../memory/ingest/keep-turns';
import { isTemporaryChatAddress } from '../privacy/private-addresses';
import { deliver } from '../protocol/deliver';
import type { ChatSite } from './chat-site';
import { conversationAt } from './conversation';
import { withFallback } from './fallback';
import type { Follower, Host } from './follower';
import { Lingering } from './lingering';
import { composerOf, isStreaming, messageElements, type Reading, readChat } from './read-chat';
import { readReports } from './reports';
import { sweep } from './sweep';
import { titleHere } from './this-site';
import { type Heading, type LastSend, Visit } from './visit';

/** A chat's page that shows no turns, or only one side's, for this long has markup that the site's file lacks. */
const loadingMs = 6_000;
const sendToIdMs = 60_000;

/** Reads the chats of a site by its file, and falls back on what is sent and answered when that file no longer fits. */
export function followKnownSite(site: ChatSite, host: Host): Follower {
  const lingering = new Lingering();
  let conversation = conversationAt(location.href, site);
  let visit = new Visit(host.askPermission);
  let lastSend: LastSend | undefined;
  /** Markup changes only with a reload, so one chat that was read settles it for this document. */
  let hasWorked = false;
  let hasChanged = false;
  let isPrivate = false;
  let beganEmpty = !conversation;
  let sweeping: AbortController | undefined;

  const read = (): Reading => readChat(site, lingering.without(messageElements(site)));

  function heading(): Heading {
    const outcome = sweeping ? 'scrolling' : hasChanged ? 'site-changed' : undefined;
    return { readAt: location.href, title: titleHere(site), app: site.name, outcome };
  }

  function noteChange(): void {
    if (!hasChanged) void deliver('reportOutcome', { readAt: location.href, outcome: 'site-changed' });
    hasChanged = true;
  }

  function checkMarkup({ prompts, answers }: Reading): void {
    hasWorked ||= prompts > 0 && answers > 0;
    // One long answer may fill a virtual list alone.
    const isExplained = conversation?.isGuess || isStreaming(site) || (answers === 1 && site.unloads);
    if (hasWorked || isExplained) hasChanged &&= !hasWorked;
    else if (Date.now() - Math.max(visit.beganAt, lastSend?.at ?? 0) < loadingMs) host.lookSoon();
    else noteChange();
  }

  function look(): void {
    if (!conversation || isPrivate) return;
    if (isStreaming(site)) visit.noteWriting();
    const reading = read();
    checkMarkup(reading);
    const { isFallback, ...run } = hasWorked
      ? { isFallback: false, ...reading.run }
      : withFallback(reading, sentTurns());
    hasChanged ||= Boolean(isFallback);
    const reports = readReports(site);
    const texts = [...run.turns.map(({ id, text }) => id + text), ...reports.map(({ text }) => text)];
    const isSteady = visit.look(texts);
    if (!texts.every(isSteady)) host.lookSoon();
    const steady = isFallback ? run : keepTurns(run, ({ id, text }) => isSteady(id + text));
    if (steady) void visit.handIn(heading(), steady, lastSend);
    if (isStreaming(site)) return;
    for (const report of reports) if (isSteady(report.text)) visit.handInReport(location.href, report);
  }

  function sentTurns(): Reading['run']['turns'] {
    return host.exchanges.turns().map((turn, at) => ({ ...turn, gapBefore: at === 0 && !beganEmpty }));
  }

  function onNavigation(from: string, userLeft: boolean): void {
    const next = conversationAt(location.href, site);
    const wasTemporary = isTemporaryChatAddress(new URL(from));
    const gainedItsId = (!conversation || conversation.isGuess) && !wasTemporary && !userLeft;
    const isSame = next !== undefined && next.id === conversation?.id;
    // A private chat that gets an address of its own may lose its mark, but is private still.
    isPrivate = isSame ? isPrivate : wasTemporary && next !== undefined && !userLeft;
    if (isSame) return;
    if (!gainedItsId) {
      lingering.mark(messageElements(site), conversation?.id);
      host.exchanges.leave();
    }
    if (next) lingering.release(next.id);
    sweeping?.abort();
    beganEmpty = !next || (Boolean(gainedItsId) && Date.now() - (lastSend?.at ?? 0) < sendToIdMs);
    conversation = next;
    hasChanged = false;
    visit = new Visit(host.askPermission);
  }

  async function captureWhole(signal: AbortSignal): Promise<void> {
    if (sweeping) return;
    const stop = new AbortController();
    sweeping = stop;
    // The user's own scrolling takes over.
    for (const type of ['wheel', 'keydown', 'pointerdown', 'touchstart']) {
      addEventListener(type, () => stop.abort(), { signal: stop.signal, capture: true, passive: true });
    }
    visit = new Visit(host.askPermission);
    await sweep(site, () => visit.handIn(heading(), read().run), AbortSignal.any([signal, stop.signal]));
    stop.abort();
    sweeping = undefined;
    // A new visit hands in again what the page shows, and so tells the panel that the scrolling is over.
    visit = new Visit(host.askPermission);
    host.lookSoon();
  }

  return {
    look,
    onNavigation,
    captureWhole,
    isPrivate: () => isPrivate,
    needsExchanges: () => !hasWorked,
    readNow: () => ({ ...heading(), ...read().run }),
    withhold() {
      if (conversation) visit.withhold(heading(), read().run.turns, readReports(site));
    },
    onAttempt({ editor, text, at }) {
      const composer = composerOf(site);
      lastSend = { text, at, isEdit: composer !== undefined && !composer.contains(editor) };
    },
  };
}
