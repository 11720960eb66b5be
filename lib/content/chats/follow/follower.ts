import type { SendAttempt } from '../any-site/sends';
import type { Exchanges } from '../any-site/watch-exchanges';
import type { TurnRun } from '../read-chat';
import type { Heading } from './visit';

/** What the watcher of a document lends to its follower. */
export type Host = { exchanges: Exchanges; lookSoon(): void; askPermission(): Promise<void> };

/** One way of following a chat: by a known site's markup, or on any other site by what is sent and answered. */
export type ChatFollower = {
  /** Hands in what has finished. */
  look(): void;
  readNow(): Heading & TurnRun;
  needsExchanges(): boolean;
  /** `userLeft`: by a link or the history, and not by sending a message. */
  onNavigation(from: string, userLeft: boolean): void;
  onAttempt?(attempt: SendAttempt, isPaused: boolean): void;
  /** A message was sent into a page that shows nothing of the earlier ones. */
  onStartOver?(): void;
  /** Takes the place of `look` during a pause. */
  withhold?(): void;
  isPrivate?(): boolean;
  captureWhole?(signal: AbortSignal): Promise<void>;
};
