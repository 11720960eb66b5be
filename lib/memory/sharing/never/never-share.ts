import type { Claim } from '../../../core/fact';
import { meaningOf } from '../../../core/fact-meaning/meaning';
import type { Item } from '../../../core/item';
import type { Models } from '../../../core/model-calls';
import type { FactMarks } from '../../../core/sharing/fact-marks';
import { claimKey, type MarksByFact, markIdOf } from '../../../core/sharing/mark-ids';
import { marksOf, type Rules } from '../../../core/sharing/policy';
import { type Source, siteOf } from '../../../core/source';
import type { Profile } from '../../facts/profile';
import type { IndexEntry } from '../../index/segment';
import type { SourceAccess } from '../../sources/derived';
import { type Embedded, packProbe, probeOf, probeTextsOf } from './by-meaning';
import { type Cover, coversOf } from './covers';
import { isUnknown, likenessOf, withLikenesses } from './marks';
import { SentenceVectors } from './sentence-vectors';
import { type Covered, textsToEmbed, verdictsOn } from './verdicts';

export type NeverShareParts = SourceAccess & { profile: Profile; models: Models };

/** What is never to be shared, at one moment. It is not `isComplete` while sources that may add to it have yet to be read for facts. */
export type Covering = { covers: Cover[]; isComplete: boolean };

const rowsPerRead = 128;

/** Finds what "never share" covers beyond the very fact or source that it was set on. */
export class NeverShare {
  readonly #vectors: SentenceVectors;
  /** The marks of sources whose entries do not tell. */
  readonly #read = new Map<string, boolean>();
  /** By the id of a mark, the words of a source that was just forgotten. They are held only until the mark has its vector. */
  readonly #parting = new Map<string, Claim>();

  constructor(
    private readonly parts: NeverShareParts,
    private readonly rules: () => Rules,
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

  async covering(): Promise<Covering> {
    const { index, profile } = this.parts;
    const isUnread = (entry: IndexEntry): boolean => !profile.statements.get(entry.id) && profile.isWaiting(entry);
    const telling = index.entries().filter((entry) => profile.saidIn(entry.id).length > 0 || isUnread(entry));
    const marked = await this.#marked(telling);
    const marks = this.marks();
    const awaited = Object.entries(marks).some(isUnknown) ? telling : marked;
    return {
      covers: coversOf(marks, new Set(marked.map(({ id }) => id)), profile.facts(), profile.asRead()),
      isComplete: !awaited.some(isUnread),
    };
  }

  /**
   * The marks that take over from those of `sources`, which are about to be forgotten, each with the sources that it stands for.
   * Of a marked site only what is sensitive is taken over, or its time limit would leave a trace of every fact.
   */
  successorsOf(sources: Source[]): { claim: Claim; marks: FactMarks; owners: string[] }[] {
    const { profile } = this.parts;
    const marked = sources.filter((source) => marksOf(source, siteOf(source.url), this.rules()).neverShare);
    if (marked.length === 0) return [];
    const own = new Set(marked.flatMap(({ id, neverShare }) => (neverShare ? id : [])));
    const covers = coversOf({}, new Set(marked.map(({ id }) => id)), profile.facts(), profile.asRead());
    return covers.flatMap(({ claim, owners, isWide }) => {
      const isKept = isWide || owners.some((id) => own.has(id));
      if (!claim || !isKept || this.rules().facts[claimKey(claim)]?.neverShare) return [];
      const likeness = { ...likenessOf(claim), ...(!isWide && { isNarrow: true }) };
      return { claim, marks: { neverShare: true, likeness }, owners };
    });
  }

  /** Call once the successors are stored. */
  holdForEmbedding(claims: Claim[]): void {
    for (const claim of claims) this.#parting.set(markIdOf(meaningOf(claim)), claim);
  }

  /** The slow half of judging. It must not run as a change. */
  embed(items: Item[], { covers }: Covering, signal?: AbortSignal): Promise<Embedded> {
    return this.#vectors.of(textsToEmbed(items, covers, this.parts.models), signal);
  }

  /** What `embedded` does not settle is `unchecked`. */
  verdicts(items: Item[], { covers, isComplete }: Covering, embedded: Embedded): Covered[] {
    return verdictsOn(items, covers, embedded).map((covered) => covered ?? (isComplete ? undefined : 'unchecked'));
  }

  async judge(items: Item[], covering: Covering, signal?: AbortSignal): Promise<Covered[]> {
    return this.verdicts(items, covering, await this.embed(items, covering, signal));
  }

  /** Embeds the marks that lack a vector. What it returns gives the marks, as they then are, with all that they need to outlive their words. */
  async completion(): Promise<() => MarksByFact> {
    const { profile, models } = this.parts;
    const { embedder } = models;
    const lacking = Object.entries(this.marks()).filter(([, { likeness }]) => likeness && !likeness.vectors[embedder]);
    const found =
      lacking.length > 0 ? coversOf(Object.fromEntries(lacking), new Set(), profile.facts(), profile.asRead()) : [];
    const covers = found.map((cover) => ({ claim: this.#parting.get(markIdOf(cover.meaning)), ...cover }));
    const awaited = covers
      .filter((cover) => probeTextsOf(cover, models).length > 0)
      .map(({ meaning }) => markIdOf(meaning));
    for (const id of this.#parting.keys()) if (!awaited.includes(id)) this.#parting.delete(id);
    const embedded = await this.#vectors.of(covers.flatMap((cover) => probeTextsOf(cover, models)));
    const probes = new Map(covers.map((cover) => [markIdOf(cover.meaning), probeOf(cover, embedded)]));
    return () => {
      const marks = this.marks();
      const completed = Object.entries(marks).flatMap(([key, own]) => {
        const { likeness } = own;
        const probe = likeness && !likeness.vectors[embedded.embedder] && probes.get(markIdOf(likeness.meaning));
        if (!probe) return [];
        const vectors = { ...likeness.vectors, [embedded.embedder]: packProbe(probe) };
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
