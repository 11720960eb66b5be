import type { Author, Reading, SourceKind } from './capture';

export type Turn = {
  id: string;
  author: Author;
  speaker?: string;
  /** In a document of several pages, each is a turn. */
  page?: number;
  /** In a chat: its place from 0, where the site numbers its turns. */
  position?: number;
  /** In a chat: turns that were never captured may lie just before it. */
  gapBefore?: true;
  /** On a chat's last turn: the page showed that more follow. */
  gapAfter?: true;
  /** In a chat: the site's pages may know it by another id, so its text identifies it. */
  loose?: true;
  /** In a chat: an export held it, so its text may be Markdown. */
  exported?: true;
  at: number;
  text: string;
  /** Where each of the turn's passages ends in `text`. The passages cover the text without gaps. */
  cuts: number[];
};

/** A pin holds its own quotation, so that it outlives changes to the page. */
export type Pin = { quote: string; at: number };

/** The record of one thing remembered. Only a chat or a document has more than one turn. */
export type Source = {
  /** The local row id: an HMAC of `digest`. */
  id: string;
  /** The identity that every device would compute. */
  digest: string;
  kind: SourceKind;
  url?: string;
  title: string;
  turns: Turn[];
  /** When each visit began, oldest first. */
  visits: number[];
  /** The latest visits' measures, oldest first. */
  readings?: Reading[];
  pins: Pin[];
  capturedAt: number;
  /** The last capture or pin. */
  changedAt: number;
};

/** A verbatim span of a turn. */
export type Passage = { turn: Turn; start: number; text: string };

export function passagesOf(source: Source): Passage[] {
  return source.turns.flatMap((turn) =>
    turn.cuts.map((end, index) => {
      const start = turn.cuts[index - 1] ?? 0;
      return { turn, start, text: turn.text.slice(start, end) };
    }),
  );
}

/** Changes whenever what the source says does. */
export function stampOf({ title, kind, turns }: Source): number {
  let hash = 0;
  for (const text of [title, ...turns.map(({ author, at, text }) => `${author}${kind === 'page' ? '' : at}${text}`)])
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return hash;
}

export type Holding = 'all' | 'part' | 'nothing';

export function isPartial({ turns }: Pick<Source, 'turns'>): boolean {
  return turns.some(({ gapBefore, gapAfter }) => gapBefore || gapAfter);
}

/** The host without `www.`, or '' for a source that has no address. */
export function siteOf(url: string | undefined): string {
  return url ? new URL(url).hostname.replace(/^www\./, '') : '';
}

/** Whether `site` is `domain` or one of its subdomains. */
export function isWithin(site: string, domain: string): boolean {
  return site === domain || site.endsWith(`.${domain}`);
}
