import { Derived, type DerivedParts } from '../derived';
import type { Entry } from '../search/segment';
import type { Write } from '../store/store';
import type { Correction, ProfileEdit, Revision } from './corrections';
import type { Fact } from './fact';
import { asOf, foldProfile } from './fold';
import { meaningOf, type Said } from './meaning';
import { revisionFor } from './revise';
import { type Statements, statementsDerivation } from './statements';

function saidIn(sourceId: string, { turns }: Statements): Said[] {
  return turns.flatMap(({ statements }) =>
    statements.map(({ turnId, quote, at, ...assertion }) => ({
      ...assertion,
      at,
      meaning: meaningOf(assertion),
      evidence: { sourceId, turnId, quote, at },
    })),
  );
}

/** Who the user is: what they said in chats and notes, and their corrections to it. */
export class Profile {
  readonly statements: Derived<Statements>;
  readonly #said = new Map<string, { origin: string; said: Said[] }>();
  readonly #corrections = new Map<string, Correction>();
  #folded?: { facts: Fact[]; quotes: Map<string, Set<string>> };
  #version = 0;

  constructor(
    private readonly parts: DerivedParts,
    private readonly now: () => number,
  ) {
    this.statements = new Derived(parts, statementsDerivation);
    this.statements.watch((sourceId, _, after) => {
      const said = after ? saidIn(sourceId, after) : [];
      if (JSON.stringify(said) === JSON.stringify(this.#said.get(sourceId)?.said ?? [])) return;
      if (after) this.#said.set(sourceId, { origin: after.origin, said });
      else this.#said.delete(sourceId);
      this.#changed();
    });
  }

  /** Call once, as a change, before any other. */
  async loadCorrections(): Promise<void> {
    const { store } = this.parts;
    for (const correction of await store.read<Correction>('corrections', await store.keys('corrections')))
      if (correction) this.#corrections.set(correction.id, correction);
    this.#changed();
  }

  /** Rises whenever the facts may have changed, other than by a plan's expiry. */
  get version(): number {
    return this.#version;
  }

  /** Current, past and doubtful facts, in the order in which they were first said. */
  facts(now: number = this.now()): Fact[] {
    return asOf(this.#fold().facts, now);
  }

  /** The sentences of a source that present and past facts rest on. */
  quotesIn(sourceId: string): string[] {
    return [...(this.#fold().quotes.get(sourceId) ?? [])];
  }

  /** Whether the source has yet to be read for facts. */
  isWaiting(entry: Entry): boolean {
    return this.statements.isWaiting(entry);
  }

  /** Returns what `undo` needs. */
  correct(edit: ProfileEdit): Promise<Revision> {
    const stamp = (): Pick<Correction, 'id' | 'at'> => ({ id: crypto.randomUUID(), at: this.now() });
    return this.parts.changes.run(() =>
      this.#revise(revisionFor(edit, this.facts(), [...this.#corrections.values()], stamp)),
    );
  }

  /** Takes in corrections that were made elsewhere. */
  adopt(corrections: Correction[]): Promise<void> {
    return this.undo({ add: corrections, remove: [] });
  }

  async undo(revision: Revision): Promise<void> {
    await this.parts.changes.run(() => this.#revise(revision));
  }

  async #revise({ add, remove }: Revision): Promise<Revision> {
    const removed = remove.flatMap((id) => this.#corrections.get(id) ?? []);
    await this.parts.store.commit([
      ...remove.map((key): Write => ({ table: 'corrections', key })),
      ...add.map((value): Write => ({ table: 'corrections', key: value.id, value })),
    ]);
    for (const id of remove) this.#corrections.delete(id);
    for (const correction of add) this.#corrections.set(correction.id, correction);
    this.#changed();
    return { add: removed, remove: add.map(({ id }) => id) };
  }

  #changed(): void {
    this.#folded = undefined;
    this.#version++;
  }

  #fold(): { facts: Fact[]; quotes: Map<string, Set<string>> } {
    if (this.#folded) return this.#folded;
    const sources = [...this.#said.values()].sort((a, b) => (a.origin < b.origin ? -1 : 1));
    const facts = foldProfile(
      sources.flatMap(({ said }) => said),
      [...this.#corrections.values()],
    );
    const quotes = new Map<string, Set<string>>();
    for (const { sourceId, quote } of facts.flatMap((fact) => (fact.status === 'doubtful' ? [] : fact.evidence)))
      quotes.set(sourceId, (quotes.get(sourceId) ?? new Set<string>()).add(quote));
    this.#folded = { facts, quotes };
    return this.#folded;
  }
}
