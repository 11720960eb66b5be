import type { CapturedTurn } from '../../../core/capture';
import { pageAddress } from '../../../sites/addresses/address';
import { threadAt } from '../../../sites/conversation';
import type { TurnRun } from '../read-chat';
import { titleHere } from '../this-site';
import type { ChatFollower, FollowerHost } from './follower';
import { type CaptureHeading, ChatVisit } from './visit';

/** The last turns are enough to place a new one. */
const turnsPerCapture = 40;

/**
 * Follows a chat on a site that is not in `chatSites`, by what the user sends and what appears after it. The chat is
 * identified by the id in its address, or else by a random one.
 */
export function followAnySite(host: FollowerHost): ChatFollower {
  let visit = new ChatVisit(host.askPermission);
  let chat: { thread: string; readAt: string; title: string } | undefined;
  let hasAttempted = false;

  function captureOf(turns: CapturedTurn[]): CaptureHeading & TurnRun {
    return {
      readAt: location.href,
      title: '',
      ...chat,
      turns: turns.slice(-turnsPerCapture),
      madeUpIds: 'sent',
      toEnd: true,
    };
  }

  function submit(turns: CapturedTurn[]): void {
    const { turns: kept, madeUpIds, toEnd, ...heading } = captureOf(turns);
    if (chat) void visit.submit(heading, { turns: kept, madeUpIds, toEnd });
  }

  function look(): void {
    const turns = host.exchanges.turns();
    if (!turns.length) return;
    const thread = chat?.thread ?? threadAt(location.href) ?? `${Date.now()}-${Math.random()}`;
    chat = { thread, readAt: location.href, title: titleHere(undefined) };
    submit(turns);
  }

  function leave(): void {
    submit(host.exchanges.leave());
    chat = undefined;
    visit = new ChatVisit(host.askPermission);
  }

  return {
    look,
    needsExchanges: () => true,
    readNow: () => captureOf(host.exchanges.turns()),
    onAttempt() {
      hasAttempted = true;
    },
    onNavigation(from, userLeft) {
      const [was, is] = [threadAt(from), threadAt(location.href)];
      const isSame = pageAddress(from) === pageAddress(location.href) || (was !== undefined && was === is);
      const gainedItsId = was === undefined && is !== undefined && hasAttempted && !userLeft;
      if (!isSame && !gainedItsId) leave();
    },
    onStartOver() {
      if (!threadAt(location.href)) leave();
    },
  };
}
