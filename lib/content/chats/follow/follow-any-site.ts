import type { CapturedTurn } from '../../../core/capture';
import { pageAddress } from '../../../sites/addresses/address';
import { threadAt } from '../../../sites/conversation';
import type { TurnRun } from '../read-chat';
import { titleHere } from '../this-site';
import type { ChatFollower, Host } from './follower';
import { ChatVisit, type Heading } from './visit';

/** The last turns are enough to place a new one. */
const turnsPerCapture = 40;

/** Keeps what is sent and answered. A chat is named by the id in its address, or else gets a name of its own. */
export function followAnySite(host: Host): ChatFollower {
  let visit = new ChatVisit(host.askPermission);
  let chat: { thread: string; readAt: string; title: string } | undefined;
  let hasAttempted = false;

  function captureOf(turns: CapturedTurn[]): Heading & TurnRun {
    return {
      readAt: location.href,
      title: '',
      ...chat,
      turns: turns.slice(-turnsPerCapture),
      madeUpIds: 'sent',
      toEnd: true,
    };
  }

  function handIn(turns: CapturedTurn[]): void {
    const { turns: kept, madeUpIds, toEnd, ...heading } = captureOf(turns);
    if (chat) void visit.handIn(heading, { turns: kept, madeUpIds, toEnd });
  }

  function look(): void {
    const turns = host.exchanges.turns();
    if (!turns.length) return;
    const thread = chat?.thread ?? threadAt(location.href) ?? `${Date.now()}-${Math.random()}`;
    chat = { thread, readAt: location.href, title: titleHere(undefined) };
    handIn(turns);
  }

  function leave(): void {
    handIn(host.exchanges.leave());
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
