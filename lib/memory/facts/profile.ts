import type { Fact } from '../../core/fact';
import { type ClaimWording, meaningOf } from '../../core/fact-meaning/meaning';
import type { EnglishReader } from '../../core/model-calls';
import type { RowWrite } from '../../store/store';
import type { IndexEntry } from '../index/segment';
import type { DerivedPart } from '../sources/derived-part';
import { DerivedValues, type SourceAccess } from '../sources/derived-values';
import type { Correction, CorrectionsChange, ProfileEdit } from './corrections';
import { factsAsOf, ProfileFold } from './fold';
import { mergeCorrections } from './merge-corrections';
import { revisionFor } from './revise';
import { type Statements, statementsDerivation } from './statements';

function saidIn(sourceId: string, { turns }: Statements): ClaimWording[] {
  return turns.flatMap(({ statements }) =>
    statements.map(({ turnId, quote, at, ...assertion }) => ({
      ...assertion,
      at,
      meaning: meaningOf(assertion),
      evidence: { sourceId, turnId, quote, at },
    })),
  );
}

type SourceClaims = { origin: string; said: ClaimWording[] };

const inOrder = (sources: SourceClaims[]): ClaimWording[] =>
  sources.toSorted((a, b) => Number(a.origin > b.origin) - Number(a.origin < b.origin)).flatMap(({ said }) => said);

/** Who the user is: what they said in chats and notes, and their corrections to it. */
export class Profile {
  readonly statements: DerivedValues<Statements>;
  readonly #said = new Map<string, SourceClaims>();
  readonly #corrections = new Map<string, Correction>();
  #folded?: { facts: Fact[]; quotes: Map<string, Set<string>> };
  /** The last fold and the claims added since, so that it can be extended. Any other change discards it. */
  #sofar?: { fold: ProfileFold; added: SourceClaims[] };

  constructor(
    private readonly parts: SourceAccess,
    englishReader: EnglishReader,
    private readonly now: () => number,
  ) {
    this.statements = new DerivedValues(parts, statementsDerivation(englishReader));
    this.statements.watch((sourceId, _, after) => {
      const said = after ? saidIn(sourceId, after) : [];
      const before = this.#said.get(sourceId)?.said ?? [];
      const onlyAdds = JSON.stringify(said.slice(0, before.length)) === JSON.stringify(before);
      if (onlyAdds && said.length === before.length) return;
      if (after) this.#said.set(sourceId, { origin: after.origin, said });
      else this.#said.delete(sourceId);
      this.#folded = undefined;
      if (after && onlyAdds) this.#sofar?.added.push({ origin: after.origin, said: said.slice(before.length) });
      else this.#sofar = undefined;
    });
  }

  get derivedParts(): DerivedPart[] {
    return [
      this.statements.asPart('facts about you'),
      { name: 'your corrections', load: () => this.#loadCorrections() },
    ];
  }

  async #loadCorrections(): Promise<void> {
    const { store } = this.parts;
    for (const correction of await store.read<Correction>('corrections', await store.keys('corrections')))
      if (correction) this.#corrections.set(correction.id, correction);
    this.#changed();
  }

  /** Current, past and doubtful facts, in the order in which they were first said. */
  facts(now: number = this.now()): Fact[] {
    return factsAsOf(this.#fold().facts, now);
  }

  /** What was read in one source, before any correction. */
  saidIn(sourceId: string): ClaimWording[] {
    return this.#said.get(sourceId)?.said ?? [];
  }

  /** All that was read, before any correction. */
  asRead(): ClaimWording[] {
    return [...this.#said.values()].flatMap(({ said }) => said);
  }

  corrections(): Correction[] {
    return [...this.#corrections.values()];
  }

  /** The sentences of a source that present and past facts rest on. */
  quotesIn(sourceId: string): string[] {
    return [...(this.#fold().quotes.get(sourceId) ?? [])];
  }

  /** Whether the source has yet to be read for facts. */
  isWaiting(entry: IndexEntry): boolean {
    return this.statements.isWaiting(entry);
  }

  /** Applies the user's edit, and returns the change that undoes it. */
  correct(edit: ProfileEdit): Promise<CorrectionsChange> {
    const stamp = (): Pick<Correction, 'id' | 'at'> => ({ id: crypto.randomUUID(), at: this.#timeFor(edit) });
    return this.parts.changes.run(() => this.revise(revisionFor(edit, this.facts(), this.corrections(), stamp)));
  }

  /**
   * The time for a correction. It applies to earlier evidence only, so it must not precede evidence dated by a clock
   * that ran ahead.
   */
  #timeFor(edit: ProfileEdit): number {
    const fact = 'factId' in edit ? this.facts().find(({ id }) => id === edit.factId) : undefined;
    return Math.max(this.now(), ...(fact?.evidence.map(({ at }) => at) ?? []));
  }

  /** Takes in corrections that were made elsewhere. */
  adopt(corrections: Correction[]): Promise<void> {
    return this.undo(mergeCorrections(this.corrections(), corrections));
  }

  async undo(revision: CorrectionsChange): Promise<void> {
    await this.parts.changes.run(() => this.revise(revision));
  }

  /** Commits the change, and returns its inverse. Call within the change queue. */
  async revise({ add, remove }: CorrectionsChange): Promise<CorrectionsChange> {
    const removed = remove.flatMap((id) => this.#corrections.get(id) ?? []);
    await this.parts.store.commit([
      ...remove.map((key): RowWrite => ({ table: 'corrections', key })),
      ...add.map((value): RowWrite => ({ table: 'corrections', key: value.id, value })),
    ]);
    for (const id of remove) this.#corrections.delete(id);
    for (const correction of add) this.#corrections.set(correction.id, correction);
    this.#changed();
    return { add: removed, remove: add.map(({ id }) => id) };
  }

  #changed(): void {
    this.#folded = undefined;
    this.#sofar = undefined;
  }

  #fold(): { facts: Fact[]; quotes: Map<string, Set<string>> } {
    if (this.#folded) return this.#folded;
    const fold = this.#sofar?.fold.extend(inOrder(this.#sofar.added))
      ? this.#sofar.fold
      : new ProfileFold(inOrder([...this.#said.values()]), this.corrections());
    this.#sofar = { fold, added: [] };
    const facts = fold.facts();
    const quotes = new Map<string, Set<string>>();
    for (const { sourceId, quote } of facts.flatMap((fact) => (fact.status === 'doubtful' ? [] : fact.evidence)))
      quotes.set(sourceId, (quotes.get(sourceId) ?? new Set<string>()).add(quote));
    this.#folded = { facts, quotes };
    return this.#folded;
  }
}
