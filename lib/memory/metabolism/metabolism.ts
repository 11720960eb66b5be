import { dayMs } from '../../core/calendar';
import { formOf, type Source, withUse } from '../../core/source';
import { rescueDays } from '../../core/storage-budget';
import { sealedSetting } from '../../store/sealed-setting';
import type { RowWrite } from '../../store/store';
import { entryAt } from '../index/loaded-segment';
import type { IndexEntry } from '../index/segment';
import { strengthInputsOf } from '../index/strength-inputs';
import type { Salience } from '../salience/salience';
import type { DerivedPart } from '../sources/derived-part';
import type { SourceAccess } from '../sources/derived-values';
import { type DroppedText, withDroppedText } from '../sources/dropped-text';
import type { SourceRecords } from '../sources/records';
import { type BudgetState, checkedBudget, newBudgetState, withWork } from './budget-state';
import { favourAmong, sortsOf } from './habits';
import { shorten } from './shorten';
import { fadeSpanOf, strengthOf } from './strength';

type MetabolismParts = SourceAccess & {
  records: SourceRecords;
  salience: Salience;
  /** The quotations in a source that facts rest on. Shortening keeps them whole. */
  quotesIn(sourceId: string): string[];
  /** Whether something has yet to be learned from the source's full text. */
  isUnread(entry: IndexEntry): boolean;
  now(): number;
};

const budgetSetting = sealedSetting<BudgetState>('metabolism', newBudgetState);

const sourcesPerStep = 16;
/** How many sources are chosen in one pass over all of them. */
const sourcesPerRound = 512;
/**
 * A summary is cut to a gist only when it is this many times weaker than a whole text, since that saves little room.
 */
const summaryWorth = 20;
const spanWorth = { lasting: 1, recent: 4, open: 1_000 };

/** Keeps the memory within its budget by shortening the weakest sources. Every step is one transaction. */
export class Metabolism {
  #budgetState = newBudgetState;
  #round: IndexEntry[] = [];

  constructor(private readonly parts: MetabolismParts) {}

  get derivedParts(): DerivedPart[] {
    return [{ name: 'the budget', load: () => this.#load() }];
  }

  async #load(): Promise<void> {
    this.#budgetState = await budgetSetting.read(this.parts.store);
  }

  get budgetState(): BudgetState {
    return this.#budgetState;
  }

  /** In passages. Zero within the budget. */
  get excess(): number {
    return Math.max(0, this.parts.index.size().passages - this.#budgetState.budget);
  }

  #amend(change: (budgetState: BudgetState) => BudgetState): Promise<void> {
    return this.parts.changes.run(async () => {
      const value = change(this.#budgetState);
      await budgetSetting.write(this.parts.store, value);
      this.#budgetState = value;
    });
  }

  configure({ budget, agreed }: Partial<Pick<BudgetState, 'budget' | 'agreed'>>): Promise<void> {
    return this.#amend((budgetState) => ({
      ...budgetState,
      budget: checkedBudget(budget ?? budgetState.budget),
      agreed: agreed ?? budgetState.agreed,
    }));
  }

  /** Call before the user forgets one source, and with −1 after they undo that. Sources like it then fade sooner. */
  async noteForget(sourceId: string, times: 1 | -1): Promise<void> {
    const place = this.parts.index.placeOf(sourceId);
    if (!place) return;
    await this.#amend(({ forgets, ...budgetState }) => {
      const counts = sortsOf(entryAt(place)).map((sort) => [sort, Math.max(0, (forgets[sort] ?? 0) + times)]);
      return { ...budgetState, forgets: { ...forgets, ...Object.fromEntries(counts) } };
    });
  }

  /** The sources that would be shortened next, in order. */
  weakest(count: number): IndexEntry[] {
    const { index, salience, isUnread } = this.parts;
    const [entries, now] = [index.entries(), this.parts.now()];
    const favourOf = favourAmong(entries, this.#budgetState.forgets);
    const timeOf = (id: string): number[] => [index.placeOf(id)].flatMap((place) => (place ? [entryAt(place).at] : []));
    const worthOf = (entry: IndexEntry): number => {
      const support = {
        salience: salience.ofSource(entry),
        repeats: salience.repeatsOf(entry.id).flatMap(timeOf),
        favour: favourOf(entry),
      };
      const form = entry.care.form === 'summary' ? summaryWorth : 1;
      return strengthOf(entry, support, now) * form * spanWorth[fadeSpanOf(entry, now)];
    };
    return entries
      .filter(
        (entry) =>
          entry.care.form !== 'gist' && !entry.care.staysWhole && index.passagesIn(entry.id) > 1 && !isUnread(entry),
      )
      .map((entry) => ({ entry, worth: worthOf(entry) }))
      .sort((a, b) => a.worth - b.worth)
      .slice(0, count)
      .map(({ entry }) => entry);
  }

  /** Does one small step of shortening, or of deleting text that can no longer be rescued. False when none was due. */
  async step(): Promise<boolean> {
    // Checked within the queue, since an earlier change may withdraw the consent or meet the budget.
    const shortenExcess = async (): Promise<boolean> =>
      this.#budgetState.agreed && this.excess > 0 && this.#shorten(this.excess);
    if (await this.parts.changes.run(shortenExcess)) return true;
    this.#round = [];
    return this.#expire();
  }

  /** Shortens a few sources, and stops early once `passages` have been saved. False when none can be. */
  shortenWeakest(passages: number): Promise<boolean> {
    return this.parts.changes.run(() => this.#shorten(passages));
  }

  async #shorten(passages: number): Promise<boolean> {
    const { index, records, store, quotesIn } = this.parts;
    if (this.#round.length === 0) this.#round = this.weakest(Math.min(sourcesPerRound, index.size().sources / 10 + 1));
    if (this.#round.length === 0) return false;
    // A source that has changed since it was chosen has another entry, and is judged again in the next round.
    const chosen = this.#round.splice(0, sourcesPerStep).filter((entry) => {
      const place = index.placeOf(entry.id);
      return place && entryAt(place) === entry;
    });
    const ids = chosen.map(({ id }) => id);
    const [sources, earlier] = await Promise.all([records.read(ids), store.read<DroppedText>('dropped', ids)]);
    const at = this.parts.now();
    const done: { before: Source; after: Source }[] = [];
    const writes: RowWrite[] = [];
    let [budgetState, saved] = [this.#budgetState, 0];
    for (const [place, before] of sources.entries()) {
      if (!before || saved >= passages) continue;
      const after = shorten(before, quotesIn(before.id), at);
      const { turns, shortened } = (formOf(before) === 'summary' && earlier[place]) || before;
      const gists = Number(formOf(after) === 'gist');
      done.push({ before, after });
      writes.push({ table: 'dropped', key: before.id, value: { turns, shortened, at } satisfies DroppedText });
      budgetState = withWork(budgetState, {
        at,
        gists,
        summaries: 1 - gists,
        characters: strengthInputsOf(before).characters - strengthInputsOf(after).characters,
      });
      saved += index.passagesIn(before.id) - after.turns.reduce((sum, { cuts }) => sum + cuts.length, 0);
    }
    await records.save(done, [...writes, budgetSetting.row(budgetState)]);
    this.#budgetState = budgetState;
    return done.length > 0 || chosen.length === 0 || this.#round.length > 0;
  }

  /** The shortened sources whose text is still at hand, latest first. */
  async rescuable(): Promise<IndexEntry[]> {
    const places = (await this.parts.store.keys('dropped')).flatMap((id) => this.parts.index.placeOf(id) ?? []);
    return places.map(entryAt).sort((a, b) => b.care.shortenedAt - a.care.shortenedAt);
  }

  #expire(): Promise<boolean> {
    return this.parts.changes.run(async () => {
      const until = this.parts.now() - rescueDays * dayMs;
      const expired = (await this.rescuable()).filter(({ care }) => care.shortenedAt <= until);
      await this.parts.store.commit(expired.map(({ id }) => ({ table: 'dropped', key: id })));
      return expired.length > 0;
    });
  }

  /** Restores the text that a recent shortening dropped, and counts as a use. */
  rescue(sourceId: string): Promise<void> {
    const { records, store, changes } = this.parts;
    return changes.run(async () => {
      const [[before], [dropped]] = await Promise.all([
        records.read([sourceId]),
        store.read<DroppedText>('dropped', [sourceId]),
      ]);
      if (!before) throw new Error('This source is no longer in the memory.');
      if (!dropped && formOf(before) !== 'whole')
        throw new Error('It is too late: the full text is gone. Visit the source to capture it again.');
      const after = withDroppedText(withUse(before, this.parts.now()), dropped);
      await records.save([{ before, after }], [{ table: 'dropped', key: sourceId }]);
    });
  }
}
