import { grouped } from '../../core/grouped';
import { type Subject, subjectId, subjectKeyOf } from '../../core/subject';
import type { SearchIndex } from '../index/search-index';
import { DerivedValues, type SourceAccess } from '../sources/derived-values';
import type { Arrangement } from './arrangement';
import { byLatest, type DatedSource } from './dated-sources';
import { Mentions } from './mentions';
import { readSubjects, type SourceSubjects, subjectsIn } from './source-subjects';

/** A subject that some sources share. `weight` is damped where it is common everywhere; the dates are theirs. */
export type SharedSubject = Subject & { weight: number; sources: number; first: number; last: number };

/** A subject's spelling and kind are decided by this many of its sources. */
const sourcesSampled = 20;
const searchedAtOnce = 10_000;

function commonest<Item>(items: Item[]): Item | undefined {
  return [...grouped(items, (item) => item).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

function agreed(id: number, spellings: Subject[]): Subject | undefined {
  const name = commonest(spellings.map((each) => each.name));
  const kinds = spellings.filter((each) => each.name === name).map(({ kind }) => kind);
  return name ? { id, name, kind: commonest(kinds.filter((kind) => kind !== 'name')) ?? 'name' } : undefined;
}

/** The entities and concepts of all sources, with their aliases merged. Edges are counted when they are asked for. */
export class Subjects {
  readonly derived: DerivedValues<SourceSubjects>;
  readonly #index: SearchIndex;
  readonly #mentions = new Mentions();
  /** For an acronym, what each source that spells it out says it stands for. */
  readonly #acronyms = new Map<number, number[]>();

  constructor(
    parts: SourceAccess,
    private readonly arrangement: Arrangement,
  ) {
    this.#index = parts.index;
    this.derived = new DerivedValues(parts, {
      table: 'notions',
      version: 1,
      appliesTo: () => true,
      derive: async (source, earlier) => readSubjects(source, earlier),
    });
    this.derived.watch((sourceId, before, after) => {
      this.#mentions.set(
        sourceId,
        subjectsIn(after).map(({ id }) => id),
      );
      for (const [short, long] of before?.acronyms ?? []) {
        const meanings = this.#acronyms.get(subjectId(short)) ?? [];
        meanings.splice(meanings.indexOf(subjectId(long)), 1);
      }
      for (const [short, long] of after?.acronyms ?? [])
        this.#acronyms.set(subjectId(short), [...(this.#acronyms.get(subjectId(short)) ?? []), subjectId(long)]);
    });
  }

  /**
   * The subject that `id` was merged into or is an acronym of, or else `id`. An acronym with two meanings is left
   * alone.
   */
  canonical(id: number): number {
    const { aliases } = this.arrangement.edits;
    if (aliases[id] !== undefined) return aliases[id];
    const meanings = this.#acronyms.get(id);
    const long = meanings?.every((each) => each === meanings[0]) ? meanings[0] : undefined;
    return long === undefined ? id : (aliases[long] ?? long);
  }

  #namesFor(id: number): number[] {
    const others = [...Object.keys(this.arrangement.edits.aliases).map(Number), ...this.#acronyms.keys()];
    return [...new Set([id, ...others])].filter((each) => this.canonical(each) === id);
  }

  /** The ids of a source's subjects, most important first. */
  in(sourceId: string): number[] {
    return this.#mentions.in(sourceId).map((id) => this.canonical(id));
  }

  /** The sources that mention the subject under any of its names, latest first. */
  holders(id: number): DatedSource[] {
    return byLatest(this.#mentions.holders(this.#namesFor(id)), this.#index);
  }

  /** The number of sources that mention it by its own name. */
  count(id: number): number {
    return this.#mentions.count(id);
  }

  /** Near zero for what nearly every source mentions. */
  rarity(id: number): number {
    return Math.log((this.#mentions.sources + 4) / (Math.max(1, this.#mentions.count(id)) + 2));
  }

  #spelt(id: number): Subject | undefined {
    const holders = this.#mentions.holders([id]).slice(-sourcesSampled);
    return agreed(
      id,
      holders.flatMap((holder) => subjectsIn(this.derived.get(holder)).filter((each) => each.id === id)),
    );
  }

  /** The subject under each of its names that still occurs in a source, its own name first. */
  names(id: number): Subject[] {
    return this.#namesFor(id).flatMap((each) => this.#spelt(each) ?? []);
  }

  /** What the sources are about, heaviest first. */
  sharedBy(sources: DatedSource[], count: number): SharedSubject[] {
    const tallies = new Map<number, Omit<SharedSubject, keyof Subject> & { spellings: Subject[] }>();
    for (const { id: sourceId, at } of sources) {
      const seen = new Set<number>();
      for (const [rank, spelling] of subjectsIn(this.derived.get(sourceId)).entries()) {
        const id = this.canonical(spelling.id);
        const { weight = 0, sources = 0, first = at, last = at, spellings = [] } = tallies.get(id) ?? {};
        if (seen.has(id)) continue;
        seen.add(id);
        spellings.push(spelling);
        const more = this.rarity(id) / (1 + rank / 4);
        tallies.set(id, {
          weight: weight + more,
          sources: sources + 1,
          first: Math.min(first, at),
          last: Math.max(last, at),
          spellings,
        });
      }
    }
    // Favour subjects that several of the sources share over rare ones that only one mentions.
    return [...tallies]
      .map(([id, tally]) => ({ ...tally, id, weight: tally.weight * Math.min(2, Math.sqrt(tally.sources)) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, count)
      .map(({ spellings, ...tally }) => {
        const own = spellings.filter(({ id }) => id === tally.id);
        const subject = agreed(tally.id, own) ?? this.#spelt(tally.id) ?? (agreed(tally.id, spellings) as Subject);
        return { ...tally, ...subject };
      });
  }

  /** The subjects with a word that begins as `typed` does, the most mentioned first. */
  async find(typed: string, count: number): Promise<Subject[]> {
    const key = subjectKeyOf(typed.trim());
    const [plain, pattern] = [typed.trim().toLowerCase(), /[^ -~\n]/];
    const found = new Map<number, Subject & { sources: number }>();
    for (const [done, [, sourceSubjects]] of this.derived.entries().entries()) {
      if (done % searchedAtOnce === searchedAtOnce - 1) await new Promise((resume) => setTimeout(resume));
      const lower = sourceSubjects.subjects.toLowerCase();
      if (!pattern.test(lower) && !lower.includes(key) && !lower.includes(plain)) continue;
      for (const subject of subjectsIn(sourceSubjects)) {
        const fits =
          ` ${subjectKeyOf(subject.name)}`.includes(pattern.test(key) ? key : ` ${key}`) ||
          subject.name.toLowerCase().startsWith(plain);
        if (fits && !found.has(subject.id))
          found.set(subject.id, { ...subject, sources: this.#mentions.count(subject.id) });
      }
    }
    const best = [...found.values()].sort((a, b) => b.sources - a.sources).slice(0, count);
    const ids = new Set(best.map(({ id }) => this.canonical(id)));
    return [...ids].flatMap((id) =>
      this.names(id)
        .slice(0, 1)
        .map((subject) => ({ ...subject, id })),
    );
  }

  /** From now on `alias`, and each of its other names, is a name for `subject`. */
  merge(alias: number, subject: number): Promise<void> {
    return this.arrangement.amend(({ aliases }) => {
      const [from, into] = [this.canonical(alias), this.canonical(subject)];
      if ([from, into].some((id) => this.names(id).length === 0))
        throw new Error('This subject is no longer in the memory.');
      return {
        aliases: { ...aliases, ...Object.fromEntries([into, ...this.#namesFor(from)].map((id) => [id, into])) },
      };
    });
  }

  split(alias: number): Promise<void> {
    return this.arrangement.amend(({ aliases }) => ({ aliases: { ...aliases, [alias]: alias } }));
  }
}
