import type { SendAttempt } from '../any-site/sends';
import type { ExchangeWatcher } from '../any-site/watch-exchanges';
import type { TurnRun } from '../read-chat';
import type { CaptureHeading } from './visit';

/** What `watchChat` provides to a follower. */
export type FollowerHost = { exchanges: ExchangeWatcher; lookSoon(): void; askPermission(): Promise<void> };

/** One way of following a chat: by a known site's markup, or on any other site by what is sent and answered. */
export type ChatFollower = {
  /** Reads the page, and sends the finished turns to the background. */
  look(): void;
  readNow(): CaptureHeading & TurnRun;
  needsExchanges(): boolean;
  /** `userLeft`: by a link or the history, and not by sending a message. */
  onNavigation(from: string, userLeft: boolean): void;
  onAttempt?(attempt: SendAttempt, isPaused: boolean): void;
  /** A message was sent into a page that shows nothing of the earlier ones. */
  onStartOver?(): void;
  /** Called instead of `look` during a pause, to keep new turns out of the memory. */
  withhold?(): void;
  isPrivate?(): boolean;
  captureWhole?(signal: AbortSignal): Promise<void>;
};
