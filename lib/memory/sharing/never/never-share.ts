import type { Claim } from '../../../core/fact';
import { meaningOf } from '../../../core/fact-meaning/meaning';
import type { Item } from '../../../core/item';
import type { Models } from '../../../core/model-calls';
import type { FactMarks } from '../../../core/sharing/fact-marks';
import { claimKey, type MarksByFact, markIdOf } from '../../../core/sharing/mark-ids';
import { marksOf, type SharingRules } from '../../../core/sharing/policy';
import { type Source, siteOf } from '../../../core/source';
import type { Profile } from '../../facts/profile';
import type { IndexEntry } from '../../index/segment';
import type { SourceAccess } from '../../sources/derived-values';
import { type BlockedWording, blockedWordingsOf } from './blocked-wordings';
import { type EmbeddedTexts, packWordingVector, textsToEmbedFor, vectorOfWording } from './by-meaning';
import { isUnknown, likenessOf, withLikenesses } from './marks';
import { SentenceVectors } from './sentence-vectors';
import { type BlockVerdict, textsToEmbed, verdictsOn } from './verdicts';

export type NeverShareParts = SourceAccess & { profile: Profile; models: Models };

/**
 * Everything that "never share" blocks at one moment. It is not `isComplete` while a source that could add to it has
 * yet to be read for facts.
 */
export type Blocklist = { blockedWordings: BlockedWording[]; isComplete: boolean };

const rowsPerRead = 128;

/** Finds what "never share" blocks beyond the fact or source that it was set on, such as other wordings. */
export class NeverShare {
  readonly #vectors: SentenceVectors;
  /** A cache of the marks of sources whose index entries lack them. */
  readonly #read = new Map<string, boolean>();
  /** The claims of just-forgotten sources, by mark id. Held only until the mark has its vector. */
  readonly #parting = new Map<string, Claim>();

  constructor(
    private readonly parts: NeverShareParts,
    private readonly rules: () => SharingRules,
  ) {
    this.#vectors = new SentenceVectors(parts.models);
  }

  /** The stored marks, each with its likeness wherever its fact can be found. */
  marks(): MarksByFact {
    const { profile } = this.parts;
    const { facts } = this.rules();
    return Object.values(facts).some(({ neverShare }) => neverShare)
      ? withLikenesses(facts, profile.facts(), profile.asRead())
      : facts;
  }

  async blocklist(): Promise<Blocklist> {
    const { index, profile } = this.parts;
    const isUnread = (entry: IndexEntry): boolean => !profile.statements.get(entry.id) && profile.isWaiting(entry);
    const telling = index.entries().filter((entry) => profile.saidIn(entry.id).length > 0 || isUnread(entry));
    const marked = await this.#marked(telling);
    const marks = this.marks();
    const awaited = Object.entries(marks).some(isUnknown) ? telling : marked;
    return {
      blockedWordings: blockedWordingsOf(marks, new Set(marked.map(({ id }) => id)), profile.facts(), profile.asRead()),
      isComplete: !awaited.some(isUnread),
    };
  }

  /**
   * The fact marks that replace the marks of `sources`, which are about to be forgotten, each with the sources that it
   * came from. For a marked site only sensitive facts get one, or its time limit would leave a trace of every fact.
   */
  successorsOf(sources: Source[]): { claim: Claim; marks: FactMarks; owners: string[] }[] {
    const { profile } = this.parts;
    const marked = sources.filter((source) => marksOf(source, siteOf(source.url), this.rules()).neverShare);
    if (marked.length === 0) return [];
    const own = new Set(marked.flatMap(({ id, neverShare }) => (neverShare ? id : [])));
    const blockedWordings = blockedWordingsOf(
      {},
      new Set(marked.map(({ id }) => id)),
      profile.facts(),
      profile.asRead(),
    );
    return blockedWordings.flatMap(({ claim, owners, isWide }) => {
      const isKept = isWide || owners.some((id) => own.has(id));
      if (!claim || !isKept || this.rules().facts[claimKey(claim)]?.neverShare) return [];
      const likeness = { ...likenessOf(claim), ...(!isWide && { isNarrow: true }) };
      return { claim, marks: { neverShare: true, likeness }, owners };
    });
  }

  /** Keeps the claims until their marks are embedded. Call once the marks from `successorsOf` are stored. */
  holdForEmbedding(claims: Claim[]): void {
    for (const claim of claims) this.#parting.set(markIdOf(meaningOf(claim)), claim);
  }

  /** Embeds what `verdicts` needs. It is slow, so do not call it within the change queue. */
  embed(items: Item[], { blockedWordings }: Blocklist, signal?: AbortSignal): Promise<EmbeddedTexts> {
    return this.#vectors.of(textsToEmbed(items, blockedWordings, this.parts.models), signal);
  }

  /** The verdict on each item. It is `unchecked` if a vector is missing or the blocklist is incomplete. */
  verdicts(items: Item[], { blockedWordings, isComplete }: Blocklist, embedded: EmbeddedTexts): BlockVerdict[] {
    return verdictsOn(items, blockedWordings, embedded).map(
      (covered) => covered ?? (isComplete ? undefined : 'unchecked'),
    );
  }

  async judge(items: Item[], blocklist: Blocklist, signal?: AbortSignal): Promise<BlockVerdict[]> {
    return this.verdicts(items, blocklist, await this.embed(items, blocklist, signal));
  }

  /**
   * Embeds the marks that lack a vector. Returns a function that gives the marks at the time of its call, with those
   * vectors added.
   */
  async completion(): Promise<() => MarksByFact> {
    const { profile, models } = this.parts;
    const { embedder } = models;
    const lacking = Object.entries(this.marks()).filter(([, { likeness }]) => likeness && !likeness.vectors[embedder]);
    const found =
      lacking.length > 0
        ? blockedWordingsOf(Object.fromEntries(lacking), new Set(), profile.facts(), profile.asRead())
        : [];
    const blockedWordings = found.map((blocked) => ({
      claim: this.#parting.get(markIdOf(blocked.meaning)),
      ...blocked,
    }));
    const awaited = blockedWordings
      .filter((blocked) => textsToEmbedFor(blocked, models).length > 0)
      .map(({ meaning }) => markIdOf(meaning));
    for (const id of this.#parting.keys()) if (!awaited.includes(id)) this.#parting.delete(id);
    const embedded = await this.#vectors.of(blockedWordings.flatMap((blocked) => textsToEmbedFor(blocked, models)));
    const probes = new Map(
      blockedWordings.map((blocked) => [markIdOf(blocked.meaning), vectorOfWording(blocked, embedded)]),
    );
    return () => {
      const marks = this.marks();
      const completed = Object.entries(marks).flatMap(([key, own]) => {
        const { likeness } = own;
        const probe = likeness && !likeness.vectors[embedded.embedder] && probes.get(markIdOf(likeness.meaning));
        if (!probe) return [];
        const vectors = { ...likeness.vectors, [embedded.embedder]: packWordingVector(probe) };
        return [[key, { ...own, likeness: { ...likeness, vectors } }]];
      });
      return completed.length > 0 ? { ...marks, ...Object.fromEntries(completed) } : marks;
    };
  }

  async #marked(entries: IndexEntry[]): Promise<IndexEntry[]> {
    const untold = entries.filter(({ id, neverShare }) => neverShare === undefined && !this.#read.has(id));
    for (let first = 0; first < untold.length; first += rowsPerRead) {
      const ids = untold.slice(first, first + rowsPerRead).map(({ id }) => id);
      for (const source of await this.parts.store.read<Source>('sources', ids))
        if (source) this.#read.set(source.id, source.neverShare === true);
    }
    return entries.filter(
      ({ id, site, neverShare = this.#read.get(id) }) => marksOf({ neverShare }, site, this.rules()).neverShare,
    );
  }
}
