import * as v from 'valibot';
import { captureLimits } from './capture-limits';

const tooLong = `The text is longer than ${captureLimits.textLength.toLocaleString('en')} characters.`;
const Text = v.pipe(
  v.string(),
  v.maxLength(captureLimits.textLength, tooLong),
  v.regex(/\S/, 'There is no text to remember.'),
);
const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const Title = v.pipe(v.string(), v.maxLength(captureLimits.titleLength, 'The title is too long.'));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(2100, 0)));
const WebAddress = v.pipe(
  v.string(),
  v.maxLength(captureLimits.urlLength, 'The address is too long.'),
  v.url('The address is not valid.'),
  v.regex(/^https?:/i, 'Only http and https pages can be remembered.'),
);

export const Author = v.picklist(['self', 'other', 'assistant']);
export type Author = v.InferOutput<typeof Author>;

export const CapturedTurn = v.object({
  /** Stable within its chat. A turn captured again under the same id replaces the stored one. */
  id: Name,
  author: Author,
  speaker: v.optional(Name),
  text: Text,
  /** When it was said, where that is known. Otherwise a turn is dated by the capture that first held it. */
  at: v.optional(Time),
  /** Turns that the capture lacks may lie just before this one. */
  gapBefore: v.optional(v.boolean()),
  /** The id of the turn that the user was seen to rewrite into this one. */
  replaces: v.optional(Name),
  /** When the open page first held it. If the chat was forgotten after that, the turn stays forgotten. */
  seenAt: v.optional(Time),
  /** When the user was seen to send it. Words that were forgotten or said in a pause before that do not keep it out. */
  sentAt: v.optional(Time),
});
export type CapturedTurn = v.InferOutput<typeof CapturedTurn>;

/** The user asked for this capture, although they had forgotten it before, or although capture is paused. */
const Overrides = v.optional(v.picklist(['forgetting', 'pause']));

/** What led to a page: the words of a web search, or a link on the source with the digest `from`. */
const Lead = v.object({
  search: v.optional(
    v.pipe(v.string(), v.nonEmpty(), v.maxLength(captureLimits.searchLength, 'The search is too long.')),
  ),
  from: v.optional(Name),
});
export type Lead = v.InferOutput<typeof Lead>;

export const PageCapture = v.object({
  kind: v.literal('page'),
  url: WebAddress,
  title: Title,
  text: Text,
  /** Only this user could have seen it, so it leaves the memory only by their click on it. */
  isPrivate: v.optional(v.boolean()),
  lead: v.optional(Lead),
  at: Time,
});

const SelectionCapture = v.object({ ...PageCapture.entries, kind: v.literal('selection') });

/** A bookmark or an entry of the browser's history. It becomes a page once that page is read. */
const LinkCapture = v.object({
  kind: v.literal('link'),
  url: WebAddress,
  title: Title,
  description: v.optional(v.pipe(v.string(), v.maxLength(captureLimits.textLength, tooLong))),
  at: Time,
});

/** A PDF, or an imported file. Without an address it is known by its text. */
export const DocumentCapture = v.object({
  kind: v.literal('document'),
  url: v.optional(WebAddress),
  title: Title,
  /** Blank pages keep their place, so that the others keep their numbers. A file without pages is one page. */
  pages: v.pipe(
    v.array(v.string()),
    v.maxLength(captureLimits.pages, `The document has more than ${captureLimits.pages.toLocaleString('en')} pages.`),
    v.check((pages) => pages.some((page) => /\S/.test(page)), 'There is no text to remember.'),
    v.check((pages) => pages.reduce((sum, page) => sum + page.length, 0) <= captureLimits.textLength, tooLong),
  ),
  isPrivate: PageCapture.entries.isPrivate,
  /** For an artifact or a report: its chat, and whether it was seen being written just now. */
  chat: v.optional(v.object({ conversation: Name, isNew: v.boolean() })),
  lead: v.optional(Lead),
  at: Time,
});

export type DocumentCapture = v.InferOutput<typeof DocumentCapture>;

const Count = v.pipe(v.number(), v.minValue(0), v.maxValue(1e6));

/** How closely a page was read, in the visit that began `at`. */
export const Reading = v.object({
  at: Time,
  seconds: Count,
  /** The share of the page that was scrolled into view. */
  depth: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  selections: Count,
  copies: Count,
});
export type Reading = v.InferOutput<typeof Reading>;

/** Adds to a page that is remembered, and does nothing otherwise. */
const ReadingCapture = v.object({ kind: v.literal('reading'), url: WebAddress, ...Reading.entries });

export const NoteCapture = v.object({
  kind: v.literal('note'),
  id: Name,
  text: Text,
  /** The tool that wrote it. Its words are not the user's. */
  tool: v.optional(Name),
  /** Where a new note goes, if not to the first space. */
  space: v.optional(Name),
  at: Time,
});

/** Any run of a chat's turns, in order. Turns that are left out stay as they were stored, unless an edit cut them off. */
export const ChatCapture = v.object({
  kind: v.literal('chat'),
  /** Unique across sites, such as `chatgpt:<uuid>`. */
  conversation: Name,
  /** The export gave no id, so `conversation` was made from the opening turns. */
  hasNoId: v.optional(v.boolean()),
  url: v.optional(WebAddress),
  title: Title,
  turns: v.pipe(
    v.array(CapturedTurn),
    v.nonEmpty('The chat has no turns.'),
    v.maxLength(captureLimits.turns, `The chat has more than ${captureLimits.turns.toLocaleString('en')} turns.`),
    v.check((turns) => turns.reduce((sum, turn) => sum + turn.text.length, 0) <= captureLimits.textLength, tooLong),
  ),
  /** The turns are the whole conversation, as in an export. */
  whole: v.optional(v.boolean()),
  /** No turn comes after these. False where the page is scrolled away from its end. */
  toEnd: v.optional(v.boolean()),
  /** Turns that the capture lacks come after these. */
  gapAfter: v.optional(v.boolean()),
  /** Where the ids are not the site's: `sent` ones were made up as each message was sent, `text` ones from its text. */
  madeUpIds: v.optional(v.picklist(['sent', 'text'])),
  /** The ids of turns that the page showed further down and further up. They place turns that touch no stored one. */
  precedes: v.optional(Name),
  follows: v.optional(Name),
  overrides: Overrides,
  at: Time,
});
export type ChatCapture = v.InferOutput<typeof ChatCapture>;

/** Names, by their prints, the turns that were said in a chat during a pause. It holds no text. */
const PausedCapture = v.object({
  kind: v.literal('paused'),
  conversation: Name,
  prints: v.pipe(v.array(v.number()), v.maxLength(captureLimits.turns * 4)),
  at: Time,
});

/** Everything enters the memory as a capture. Handing the same one in twice changes nothing. */
export const Capture = v.variant('kind', [
  PageCapture,
  SelectionCapture,
  LinkCapture,
  DocumentCapture,
  NoteCapture,
  ChatCapture,
  ReadingCapture,
  PausedCapture,
]);
export type Capture = v.InferOutput<typeof Capture>;
export type TextCapture = Exclude<Capture, { kind: 'reading' | 'paused' }>;
export type SourceKind = TextCapture['kind'];

export type PdfText = { title: string; pages: string[]; isCut?: boolean };
