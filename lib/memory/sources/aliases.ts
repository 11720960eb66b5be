import type { Capture, CapturedTurn } from '../../core/capture';
import type { AdmittedCapture } from '../../core/intake/admit';
import { digestOf } from '../../core/intake/identity';
import type { Source } from '../../core/source';
import { wordingOf } from '../../core/text/wording';
import type { RowWrite, Store } from '../../store/store';

/**
 * Maps another digest of a source (a chat's second id, its opening turns, or a redacted text) to the source's own.
 * `awaits` says which kind of chat may still claim an opening: one with an id, or one without.
 */
export type SourceAlias = { name: string; digest: string; awaits?: 'id' | 'no id' };

type Chat = Capture & { kind: 'chat' };

const [promptLength, answerLength] = [300, 40];

const isNamedByText = ({ kind, url }: { kind: string; url?: string }): boolean =>
  kind === 'selection' || (kind === 'document' && !url);

function pagesOf({ turns }: Source): string[] {
  const texts = new Map(turns.map(({ page = 1, text }) => [page, text]));
  return Array.from({ length: turns.at(-1)?.page ?? 1 }, (_, at) => texts.get(at + 1) ?? '');
}

function openingOf(
  { conversation }: Chat,
  [prompt, answer]: Pick<CapturedTurn, 'author' | 'text'>[],
): Promise<string> | undefined {
  if (prompt?.author !== 'self' || answer?.author !== 'assistant') return undefined;
  const words = [wordingOf(prompt.text).slice(0, promptLength), wordingOf(answer.text).slice(0, answerLength)];
  return digestOf({ kind: 'chat', conversation: JSON.stringify([conversation.split(':')[0], ...words]) });
}

/**
 * Links a chat from an export that gives no ids to the live chat of the same site with the same opening. Two chats that
 * both have ids are never linked, since a branch has the same opening as its original. Aliases hold only digests and
 * are kept after their source, so that forgetting applies under either name.
 */
export class Aliases {
  readonly #changed = new Map<string, SourceAlias>();

  constructor(private readonly store: Store) {}

  async #get(digest: string): Promise<SourceAlias | undefined> {
    const key = await this.store.rowId(digest);
    return this.#changed.get(key) ?? (await this.store.read<SourceAlias>('aliases', [key]))[0];
  }

  async #set(digest: string, alias: Omit<SourceAlias, 'name'>): Promise<void> {
    this.#changed.set(await this.store.rowId(digest), { ...alias, name: digest });
  }

  /** The digest that `own` is an alias of, or `own` itself. */
  async follow(own: string): Promise<string> {
    return (await this.#get(own))?.digest ?? own;
  }

  /** The digest of the capture's source. `isStored` tells whether a row id is in use. */
  async resolve(capture: AdmittedCapture, isStored: (id: string) => boolean): Promise<string> {
    const own = capture.digest;
    if (capture.kind === 'paused') return this.follow(own);
    if (!(capture.kind === 'chat' || isNamedByText(capture)) || isStored(await this.store.rowId(own))) return own;
    if (capture.kind !== 'chat') return this.follow(own);
    const opening = await openingOf(capture, capture.turns);
    const [known, match] = await Promise.all([this.#get(own), opening ? this.#get(opening) : undefined]);
    if (known) return known.digest;
    if (!opening || match?.awaits !== (capture.hasNoId ? 'no id' : 'id')) return own;
    await Promise.all([own, opening].map((digest) => this.#set(digest, { digest: match.digest })));
    return match.digest;
  }

  /** Records a chat's opening as an alias. Call after the capture has been merged. */
  async note(capture: Capture, { turns, digest }: Source): Promise<void> {
    const opening = capture.kind === 'chat' && (await openingOf(capture, turns));
    if (opening && !(await this.#get(opening)))
      await this.#set(opening, { digest, awaits: capture.hasNoId ? 'id' : 'no id' });
  }

  /**
   * Call after a secret was removed from a source. A source that is identified by its text then gets a new digest on
   * its next capture, which this maps to the old one.
   */
  async noteCleaned(source: Source): Promise<void> {
    if (!isNamedByText(source)) return;
    const [{ url, digest }, pages] = [source, pagesOf(source)];
    const name = await digestOf(url ? { kind: 'selection', url, text: pages.join('') } : { kind: 'document', pages });
    if (name !== digest) await this.#set(name, { digest });
  }

  get writes(): RowWrite[] {
    return Array.from(this.#changed, ([key, value]) => ({ table: 'aliases', key, value }));
  }
}
