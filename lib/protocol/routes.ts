import * as v from 'valibot';
import { Author, ChatCapture, DocumentCapture, NoteCapture, PageCapture, Reading } from '../core/capture';
import { PageClues } from '../sites/private-pages/judge';
import { draftLimits, type TabSuggestions, type TextBox } from './drafts';
import { SentForm } from './forms';
import { PageOutcome, type TabStatus } from './tab-outcome';

/** `extension` is one of the extension's own pages; `content` is its script in the top frame of a web page. */
type SenderKind = 'extension' | 'content';

const Nothing = v.strictObject({});
const TabId = v.pipe(v.number(), v.integer(), v.minValue(0));
const WebAddress = PageCapture.entries.url;
/** The page's canonical address. An invalid one is dropped, so that the page is still captured. */
const Canonical = v.fallback(v.optional(WebAddress), undefined);
/** The origin of the page's referrer, and when the page was opened. */
const Arrival = v.optional(v.strictObject({ from: WebAddress, at: PageCapture.entries.at }));
/** The `name` of a `ChatSite`. It is used only for self-hosted apps, which their host does not identify. */
const App = v.optional(v.string());
const Insertion = v.pipe(
  v.string(),
  v.regex(/\S/, 'There is no text to insert.'),
  v.maxLength(100_000, 'The text to insert is longer than 100,000 characters.'),
);
const Box = v.object({ tabId: TabId, documentId: v.string(), ofChat: v.boolean() });
/**
 * Where text goes: at the `caret`, at the `end`, in place of the last `block` of context (or else at the end), or in
 * place of the whole `draft`.
 */
const InsertPlace = v.picklist(['caret', 'end', 'block', 'draft']);
export type InsertPlace = v.InferOutput<typeof InsertPlace>;
const DraftText = v.pipe(v.string(), v.maxLength(draftLimits.length));
const Draft = v.strictObject({
  text: DraftText,
  turns: v.pipe(v.array(v.strictObject({ author: Author, text: DraftText })), v.maxLength(draftLimits.turns)),
});

/**
 * Every message that the background accepts. No `content` route reveals anything that the memory holds.
 * A capture's `readAt` is only compared with the address that the browser reports, to refuse text from another page.
 */
export const routes = {
  startEngine: { from: 'extension', input: Nothing },
  heldKey: { from: 'extension', input: v.strictObject({ hasPassphrase: v.boolean(), isErased: v.boolean() }) },
  lockNow: { from: 'extension', input: Nothing },
  eraseEverything: { from: 'extension', input: Nothing },
  backUpIfDue: { from: 'extension', input: Nothing },
  linkTools: { from: 'extension', input: Nothing },
  saveNote: { from: 'extension', input: v.pick(NoteCapture, ['id', 'text']) },
  findTextBox: {
    from: 'extension',
    input: v.object({ tabId: TabId, frameId: v.optional(TabId), ofChat: v.optional(v.boolean()) }),
  },
  insertText: { from: 'extension', input: v.object({ box: Box, text: Insertion, place: v.optional(InsertPlace) }) },
  tabSuggestions: { from: 'extension', input: v.object({ tabId: TabId, afresh: v.optional(v.boolean()) }) },
  openSource: {
    from: 'extension',
    input: v.object({
      sourceId: v.pipe(v.string(), v.nonEmpty()),
      url: v.optional(WebAddress),
      quote: v.string(),
      /** The quote must stay out of the address, which the browser keeps in its history. */
      isPersonal: v.optional(v.boolean()),
    }),
  },
  tabStatus: { from: 'extension', input: v.object({ tabId: TabId }) },
  saveTab: { from: 'extension', input: v.object({ tabId: TabId }) },
  captureWholeChat: { from: 'extension', input: v.object({ tabId: TabId }) },

  mayCapture: { from: 'content', input: Nothing },
  loadExtractor: { from: 'content', input: v.strictObject({ isPdf: v.boolean() }) },
  characterMap: {
    from: 'content',
    input: v.strictObject({ name: v.pipe(v.string(), v.regex(/^[\w-]{1,60}\.bcmap$/)) }),
  },
  capturePage: {
    from: 'content',
    input: v.strictObject({
      readAt: v.string(),
      canonical: Canonical,
      arrival: Arrival,
      clues: v.optional(PageClues),
      ...v.pick(PageCapture, ['title', 'text', 'at']).entries,
    }),
  },
  capturePdf: {
    from: 'content',
    input: v.strictObject({
      readAt: v.string(),
      arrival: Arrival,
      ...v.pick(DocumentCapture, ['title', 'pages', 'at']).entries,
    }),
  },
  reportReading: {
    from: 'content',
    input: v.strictObject({ readAt: WebAddress, canonical: Canonical, ...Reading.entries }),
  },
  loadChatReader: { from: 'content', input: v.strictObject({ isLoaded: v.boolean() }) },
  captureChat: {
    from: 'content',
    input: v.strictObject({
      readAt: v.string(),
      ...v.pick(ChatCapture, ['title', 'turns', 'toEnd', 'gapAfter', 'madeUpIds', 'precedes', 'follows', 'at']).entries,
      app: App,
      /** Identifies the chat on a site that is not in `chatSites`. */
      thread: v.optional(v.pipe(v.string(), v.maxLength(120))),
      /** What the panel is to say instead of "remembered". */
      outcome: v.optional(PageOutcome),
    }),
  },
  captureReport: {
    from: 'content',
    input: v.strictObject({
      readAt: v.string(),
      isNew: v.boolean(),
      ...v.pick(PageCapture, ['title', 'text', 'at']).entries,
    }),
  },
  reportOutcome: { from: 'content', input: v.strictObject({ readAt: v.string(), outcome: PageOutcome }) },
  withholdTurns: {
    from: 'content',
    input: v.strictObject({ readAt: WebAddress, app: App, turns: ChatCapture.entries.turns }),
  },
  isAutomatic: { from: 'content', input: Nothing },
  warmUp: { from: 'content', input: Nothing },
  /** No `draft` means that the page has stopped sending drafts, as in a pause. */
  noteDraft: { from: 'content', input: v.strictObject({ draft: v.optional(Draft) }) },
  noteSend: { from: 'content', input: v.strictObject({ readAt: WebAddress, text: DraftText }) },
  askForSend: { from: 'content', input: v.strictObject({ ticket: v.pipe(v.string(), v.maxLength(40)), draft: Draft }) },
  watchForm: { from: 'content', input: Nothing },
  noteSentForm: { from: 'content', input: SentForm },
} as const satisfies Record<string, { from: SenderKind; input: v.GenericSchema }>;

export type Route = keyof typeof routes;
export type RouteInput<R extends Route> = v.InferOutput<(typeof routes)[R]['input']>;

/** `reason` is a sentence for the user. */
export type InsertResult = { inserted: true } | { inserted: false; reason: string };

export type FoundBox = { box: TextBox; reason?: undefined } | { box?: undefined; reason: string };

/** `paused` is for a page that only the pause keeps from being captured. */
export type CapturePermission = 'yes' | 'paused' | 'no';

/**
 * The state of the connection to the native program that serves MCP tools. `resting`: the permission was just granted,
 * and takes effect when the background restarts.
 */
export type ToolsLink = { state: 'off' | 'linked' | 'unregistered' | 'resting' } | { state: 'failed'; reason: string };

type Outputs = {
  startEngine: undefined;
  heldKey: string | undefined;
  lockNow: undefined;
  eraseEverything: undefined;
  backUpIfDue: undefined;
  linkTools: ToolsLink;
  saveNote: undefined;
  findTextBox: FoundBox;
  insertText: InsertResult;
  /** Undefined if the tab has no text box for which suggestions are made. */
  tabSuggestions: TabSuggestions | undefined;
  openSource: undefined;
  tabStatus: TabStatus;
  mayCapture: CapturePermission;
  /** False when the page is not to be captured now. */
  loadExtractor: boolean;
  /** True once the capture is safe on disk; false when the rules forbid it, or it waits for the user's yes. */
  capturePage: boolean;
  capturePdf: boolean;
  reportReading: boolean;
  /** The bytes of one of the bundled maps that PDF fonts name. */
  characterMap: number[];
  saveTab: undefined;
  captureChat: boolean;
  captureReport: boolean;
  /** False for a page that is no chat. */
  loadChatReader: boolean;
  captureWholeChat: undefined;
  reportOutcome: undefined;
  withholdTurns: undefined;
  isAutomatic: boolean;
  warmUp: undefined;
  noteDraft: undefined;
  noteSend: undefined;
  askForSend: undefined;
  /** False where what is entered may not be remembered. */
  watchForm: boolean;
  noteSentForm: undefined;
};
export type RouteOutput<R extends Route> = Outputs[R];

/** A `refused` message would be refused again; any other failure may pass. */
export type RouteReply<Value> = { value: Value } | { error: string; refused: boolean };
