/** An attribute on or around a message. */
export type Attribute = { on: string; attribute: string };

/** One generation of a site's markup. Every string is a CSS selector unless it says otherwise. */
export type ChatMarkup = {
  /** One element for each message. Consecutive parts of one answer are joined. */
  user: string;
  assistant: string;
  /** Where a message's text is. The first selector that matches is used, and failing all, the whole message. */
  userText?: string[];
  assistantText?: string[];
  /** Holds a lasting id, after `prefix`: of each message, or of prompts only, after which their answers are named. */
  id?: Attribute & { of: 'messages' | 'prompts'; prefix?: RegExp };
  /**
   * Ends in the message's number, counted from `first`. It shows where messages are missing, and names none: sites number
   * anew. From `shiftsFrom` messages on, older ones may have yet to load before the first.
   */
  position?: Attribute & { first: number; shiftsFrom?: number };
};

/** Any one of these marks a temporary chat. */
type TemporarySigns = {
  /** Tested on the address from its path on. */
  address?: RegExp;
  marker?: string;
  /** A cookie, and a key in the site's local storage, whose value is `true`. */
  cookie?: string;
  stored?: string;
};

export type ChatSite = {
  /** Prefixes conversation ids, so it never changes. */
  name: string;
  /** What users call the site's assistant. */
  assistantName: string;
  /** None, for a self-hosted app. That is recognised by `fingerprint`, on origins that the user has switched on. */
  hosts: string[];
  fingerprint?: string;
  /** The first group is the id. A placeholder that stands in until the real id arrives must not match. */
  ownPath: RegExp;
  sharedPath?: RegExp;
  /** Someone else's chat has an address like the user's own. */
  sharesOwnPath?: true;
  /** Articles and help on the same host, which are remembered as pages. */
  articlePath?: RegExp;
  /** What the site adds to, or shows instead of, the chat's name in the tab's title. */
  titleNoise: RegExp;
  /** The chat box and its buttons, best selector first. */
  composer: string[];
  send: string[];
  stop: string[];
  /** Enter sends only with Ctrl or Cmd. */
  enterBreaksLine?: true;
  /** Besides Stop, matches while an answer is being written. */
  streaming?: string;
  /** Matches what lies in or around messages but is not part of this chat. */
  ignore?: string;
  /** Artifacts, canvases and research reports. */
  reports?: string;
  temporary?: TemporarySigns;
  /** What a long chat may lack in the page: whole `turns`, or the `text` inside turns that are off screen. */
  unloads?: 'turns' | 'text';
  /** Newest first. The first that finds both roles is used, or else the first that finds one. */
  layouts: ChatMarkup[];
};
