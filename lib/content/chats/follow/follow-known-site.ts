import { keepTurns } from '../../../core/turns/keep-turns';
import { deliver } from '../../../protocol/deliver';
import type { ChatSite } from '../../../sites/chats/chat-site';
import { conversationAt } from '../../../sites/conversation';
import { isTemporaryChatAddress } from '../../../sites/private-addresses';
import { draftIn } from '../../editors/box-text';
import { LeftoverMessages } from '../leftover-messages';
import { isListedHere, withOwnPrompts } from '../ownership';
import { PausedTurnFinder } from '../paused-turns';
import { type ChatSnapshot, composerOf, isStreaming, messageElements, readChat } from '../read-chat';
import { type LastSend, placeOfSent } from '../sent-prompt';
import { titleHere } from '../this-site';
import { withFallback } from './fallback';
import type { ChatFollower, FollowerHost } from './follower';
import { type ChatReport, readReports } from './reports';
import { scrollThroughChat } from './scroll-through-chat';
import { type CaptureHeading, ChatVisit } from './visit';

/** If the selectors find no turns, or only one side's, for this long, the site's markup is taken to have changed. */
const loadingMs = 6_000;
const sendToIdMs = 60_000;

/** Follows a chat by its site's selectors. If those no longer match, it falls back on what is sent and answered. */
export function followKnownSite(site: ChatSite, host: FollowerHost): ChatFollower {
  const lingering = new LeftoverMessages();
  let conversation = conversationAt(location.href, site);
  let visit = new ChatVisit(host.askPermission);
  let lastSend: LastSend | undefined;
  let pause = new PausedTurnFinder();
  /** Attempts to send during a pause. They wait here until the chat has an id to record them under. */
  let pausedSends: (LastSend & { editor: HTMLElement })[] = [];
  /** The reports as they stood before the latest answer began. */
  let reportsAtRest = '';
  let isWritingReport = false;
  const sentIds = new Set<string>();
  /**
   * The selectors have matched in this document. Markup changes only with a reload, so they are trusted from then on.
   */
  let hasWorked = false;
  let hasChanged = false;
  let isPrivate = false;
  let beganEmpty = !conversation;
  /** The user sent a message in someone else's chat, and the site made them a copy of it. */
  let wasForked = false;
  let sweeping: AbortController | undefined;

  function read(): ChatSnapshot {
    const messages = lingering.without(messageElements(site));
    const reading = readChat(site, messages);
    if (!site.sharesOwnPath || beganEmpty) return reading;
    const { turns } = reading.run;
    const sent = turns[placeOfSent(turns, lastSend)];
    if (sent) sentIds.add(sent.id);
    const isOwn = !wasForked && isListedHere(messages);
    return isOwn ? reading : { ...reading, run: { ...reading.run, turns: withOwnPrompts(turns, sentIds) } };
  }

  function lookAtReports(reports: ChatReport[], isSteady: (text: string) => boolean): void {
    const texts = reports.map(({ text }) => text).join();
    if (isStreaming(site)) {
      isWritingReport ||= texts !== reportsAtRest;
      return;
    }
    const steady = reports.filter(({ text }) => isSteady(text));
    for (const report of steady) visit.submitReport(location.href, report, isWritingReport);
    if (steady.length === reports.length) [reportsAtRest, isWritingReport] = [texts, false];
  }

  function withhold(): void {
    if (!conversation || isPrivate) return;
    const { run } = read();
    // A message may leave its box long before the page gives it an id.
    const sent = pausedSends.filter((send) => send !== pausedSends.at(-1) || !draftIn(send.editor));
    pausedSends = pausedSends.filter((send) => !sent.includes(send));
    const unseen = sent.filter((send) => placeOfSent(run.turns, send) < 0);
    visit.withhold(heading(), [
      ...pause.newTurnsIn(run, { send: sent.at(-1), isStreaming: isStreaming(site) }),
      ...unseen.map(({ text }) => ({ id: 'said-unseen', author: 'self' as const, text, gapBefore: true })),
    ]);
    pause.noteEnd(run);
  }

  function heading(): CaptureHeading {
    const outcome = sweeping ? 'scrolling' : hasChanged ? 'site-changed' : undefined;
    return { readAt: location.href, title: titleHere(site), app: site.name, outcome };
  }

  function noteChange(): void {
    if (!hasChanged) void deliver('reportOutcome', { readAt: location.href, outcome: 'site-changed' });
    hasChanged = true;
  }

  function checkMarkup({ prompts, answers }: ChatSnapshot): void {
    hasWorked ||= prompts > 0 && answers > 0;
    // One long answer may fill a virtual list alone.
    const isExplained = conversation?.isGuess || isStreaming(site) || (answers === 1 && site.unloads);
    if (hasWorked || isExplained) hasChanged &&= !hasWorked;
    else if (Date.now() - Math.max(visit.beganAt, lastSend?.at ?? 0) < loadingMs) host.lookSoon();
    else noteChange();
  }

  function look(): void {
    if (!conversation || isPrivate) return;
    if (pausedSends.some(({ editor }) => !draftIn(editor))) withhold();
    if (isStreaming(site)) visit.noteWriting();
    const reading = read();
    pause.noteEnd(reading.run);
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
    if (steady) void visit.submit(heading(), steady, { send: lastSend, fromEnd: reading.fromEnd });
    lookAtReports(reports, isSteady);
  }

  function sentTurns(): ChatSnapshot['run']['turns'] {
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
    wasForked = Boolean(conversation && next && !userLeft && Date.now() - (lastSend?.at ?? 0) < sendToIdMs);
    if (userLeft) [lastSend, pausedSends] = [undefined, []];
    conversation = next;
    pause = new PausedTurnFinder();
    hasChanged = false;
    visit = new ChatVisit(host.askPermission);
  }

  async function captureWhole(signal: AbortSignal): Promise<void> {
    if (sweeping) return;
    const stop = new AbortController();
    sweeping = stop;
    // The user's own scrolling takes over.
    for (const type of ['wheel', 'keydown', 'pointerdown', 'touchstart']) {
      addEventListener(type, () => stop.abort(), { signal: stop.signal, capture: true, passive: true });
    }
    visit = new ChatVisit(host.askPermission);
    const submit = (): Promise<void> => {
      const { run, fromEnd } = read();
      return visit.submit(heading(), run, { fromEnd });
    };
    await scrollThroughChat(site, submit, AbortSignal.any([signal, stop.signal]));
    stop.abort();
    sweeping = undefined;
    // A new visit sends the visible turns again, which tells the panel that the scrolling is over.
    visit = new ChatVisit(host.askPermission);
    host.lookSoon();
  }

  return {
    look,
    onNavigation,
    captureWhole,
    isPrivate: () => isPrivate,
    needsExchanges: () => !hasWorked,
    readNow: () => ({ ...heading(), ...read().run }),
    withhold,
    onAttempt({ editor, text, at }, isPaused) {
      const composer = composerOf(site);
      const send = { text, at, isEdit: composer !== undefined && !composer.contains(editor) };
      lastSend = isPaused ? undefined : send;
      // An attempt whose text is still in the box sent nothing.
      pausedSends = pausedSends.filter((earlier) => !text.startsWith(earlier.text));
      if (isPaused) pausedSends.push({ ...send, editor });
    },
  };
}
