import type { Author, Lead, Reading, SourceKind } from './capture';
import { hashOf } from './text/hash';
import { isSmallTalk } from './text/small-talk';

export type Turn = {
  id: string;
  author: Author;
  speaker?: string;
  /** In a document of several pages, each is a turn. */
  page?: number;
  /** In a chat: turns that were never captured may lie just before it. */
  gapBefore?: true;
  /** On a chat's last turn: the page showed that more follow. */
  gapAfter?: true;
  /** In a chat: the site's pages may know it by another id, so its text identifies it. */
  loose?: true;
  /** In a chat: an export held it, so its text may be Markdown. */
  exported?: true;
  /** In a chat: shortening left only part of its text. */
  isCut?: true;
  at: number;
  text: string;
  /** Where each of the turn's passages ends in `text`. The passages cover the text without gaps. */
  cuts: number[];
};

/** Turns that an edit or a regeneration took out of a chat at `at`. */
export type EarlierTurns = { at: number; turns: Turn[] };

/** A partial forgetting at `at`: of the turns with these prints, and of the visits within `period`. */
export type Trim = { at: number; prints: number[]; period?: { from: number; to: number } };

/** A pin holds its own quotation, so that it outlives changes to the page. */
type Pin = { quote: string; at: number };

export type Tone = 'neutral' | 'curious' | 'pleased' | 'worried' | 'frustrated' | 'sad';
export type Gist = { topic: string[]; goal: string; tone: Tone };

/** How much of a source is left: its text, an extractive summary, or its gist. */
export type TextForm = 'whole' | 'summary' | 'gist';

type Shortening = {
  form: Exclude<TextForm, 'whole'>;
  at: number;
  /**
   * Topic and tone are from the full text; the goal is kept in the turns. `stamp` is that of the full text, so derived
   * values stay current.
   */
  gist: Omit<Gist, 'goal'>;
  stamp: number;
  /** Of the full text, in characters. */
  length: number;
  /** The chat has gone on since. */
  hasGrown?: true;
};

/** What the user has said about sharing one source or fact. Without a space, its site's rule decides. */
export type Marks = { space?: string; neverShare?: boolean };

/** The record of one thing remembered. Only a chat or a document has more than one turn. */
export type Source = Marks & {
  /** The local row id: an HMAC of `digest`. */
  id: string;
  /** The identity that every device would compute. */
  digest: string;
  kind: SourceKind;
  url?: string;
  title: string;
  turns: Turn[];
  /** Of a chat, oldest first. They are shown and exported, but are not searched and say nothing of the user. */
  earlier?: EarlierTurns[];
  /** The digests of the other texts that were read at this page's address. Each is a source of its own. */
  versions?: string[];
  /** On such a text: the digest of the page at that address. */
  versionOf?: string;
  /** The parts of it that the user has forgotten, oldest first, so that another copy cannot bring them back. */
  trims?: Trim[];
  /** When the user asked for those parts again. Trims from before that no longer hold. */
  untrimmedAt?: number;
  /** When each visit began, oldest first. */
  visits: number[];
  /** The latest visits' measures, oldest first. */
  readings?: Reading[];
  /** What led to the latest visits, oldest first. `from` is a row id, so it says nothing once that source is forgotten. */
  leads?: (Lead & { at: number })[];
  pins: Pin[];
  /** When the user last opened, inserted or rescued it, oldest first. */
  uses?: number[];
  neverShorten?: boolean;
  /**
   * Read it through `isPrivateSource`. False means that the user cleared the mark, and later visits do not set it
   * again.
   */
  isPrivate?: boolean;
  shortened?: Shortening;
  capturedAt: number;
  /** The last capture or pin. */
  changedAt: number;
};

/** What a source says. */
export type SourceText = Pick<Source, 'kind' | 'title' | 'turns' | 'shortened'>;

/** A verbatim span of a turn. */
export type Passage = { turn: Turn; start: number; text: string };

export function passagesOf(source: SourceText): Passage[] {
  return source.turns.flatMap((turn) =>
    turn.cuts.map((end, index) => {
      const start = turn.cuts[index - 1] ?? 0;
      return { turn, start, text: turn.text.slice(start, end) };
    }),
  );
}

/** A hash of the source's text. Shortening does not change it. */
export function stampOf({ title, kind, turns, shortened }: SourceText): number {
  if (shortened && !shortened.hasGrown) return shortened.stamp;
  return turns.reduce(
    (hash, { author, at, text }) => hashOf(`${author}${kind === 'page' ? '' : at}${text}`, hash),
    hashOf(title),
  );
}

/** The length of the text before any shortening. */
export function fullLengthOf({ turns, shortened }: Pick<Source, 'turns' | 'shortened'>): number {
  return Math.max(
    shortened?.length ?? 0,
    turns.reduce((sum, { text }) => sum + text.length, 0),
  );
}

export const formOf = ({ shortened }: Source): TextForm =>
  shortened && !shortened.hasGrown ? shortened.form : 'whole';

export const lastTrimOf = ({ trims }: Pick<Source, 'trims'>): number => trims?.at(-1)?.at ?? 0;

export const usesKept = 50;
const sameUseMs = 10 * 60_000;

export function withUse(source: Source, at: number): Source {
  const earlier = (source.uses ?? []).filter((use) => at - use > sameUseMs);
  return { ...source, uses: [...earlier, at].slice(-usesKept), changedAt: at };
}

/** A turn of a chat that is nothing but small talk. It is kept and found by its words, but gets no vector. */
export function isPleasantry({ kind }: Source, { turn }: Passage): boolean {
  return kind === 'chat' && isSmallTalk(turn.text);
}

export type Holding = 'all' | 'part' | 'nothing';

/** Whether some of a chat's turns were never captured. Gaps left by shortening do not count. */
export function isPartial({ turns, shortened }: Pick<Source, 'turns' | 'shortened'>): boolean {
  if (shortened && !shortened.hasGrown) return false;
  return turns.some(({ gapBefore, gapAfter }) => gapBefore || gapAfter);
}

/** The host without `www.`, or '' for a source that has no address. */
export function siteOf(url: string | undefined): string {
  return url ? new URL(url).hostname.replace(/^www\./, '') : '';
}

/** Whether `site` is `domain` or one of its subdomains. */
export function isWithinSite(site: string, domain: string): boolean {
  return site === domain || site.endsWith(`.${domain}`);
}
