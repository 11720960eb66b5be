/** One generation of a site's markup. Every string is a CSS selector unless it says otherwise. */
export type Layout = {
  /** One element for each message. Consecutive parts of one answer are joined. */
  user: string;
  assistant: string;
  /** Where a message's text is. The first selector that matches is used, and failing all, the whole message. */
  userText: string[];
  assistantText: string[];
  /** The attribute, on or around a user's message, that holds its lasting id. */
  promptId?: string;
  /** The attribute, on or around any message, that ends in its position in the whole chat. */
  position?: { on: string; attribute: string };
};

export type ChatSite = {
  /** Prefixes conversation ids, so it never changes. */
  name: string;
  /** What users call the site's assistant. */
  assistantName: string;
  hosts: string[];
  /** The first group is the id. A placeholder that stands in until the real id arrives must not match. */
  ownPath: RegExp;
  sharedPath: RegExp;
  /** What the site adds to, or shows instead of, the chat's name in the tab's title. */
  titleNoise: RegExp;
  /** Matches while an answer is being written. */
  streaming: string;
  /** Matches what lies in or around messages but is not part of this chat. */
  ignore: string;
  /** Newest first. The first that finds a message is used. */
  layouts: Layout[];
};
