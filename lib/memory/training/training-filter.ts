import type { Fact } from '../../core/fact';
import { factItem, type Item } from '../../core/item';
import { claimKey } from '../../core/sharing/mark-ids';
import { type Grant, marksOf, type SharingRules, withheldFrom } from '../../core/sharing/policy';
import { type Source, siteOf } from '../../core/source';
import { fullNameOf, sharingLabelsOf, tellsOnlyOf } from '../facts/sharing-labels';
import type { Memory } from '../memory';
import type { Blocklist } from '../sharing/never/never-share';
import type { CorrectedFacts } from './corrected-facts';

const unchecked =
  'The examples cannot be checked against “Never share” just now. Try again once the memory has caught up.';

/**
 * Decides what may go into a training set, from the memory's state at construction. It is stricter than a release,
 * since a model cannot forget: guarded kinds are withheld even while the guard is lifted, a fact that was removed or is
 * in another space counts as "never share", and a quotation passes only if every fact read from it does.
 */
export class TrainingFilter {
  readonly #rules: SharingRules;
  readonly #facts: Fact[];
  readonly #blocklist: Promise<Blocklist>;
  readonly #sources = new Map<string, Source | undefined>();
  readonly #verdicts = new Map<string, boolean>();

  constructor(
    private readonly memory: Memory,
    private readonly grant: Grant,
    { misread, removed }: CorrectedFacts,
  ) {
    const { rules } = memory.sharing;
    const marked = Object.entries(rules.facts).map(([key, marks]) => {
      const isElsewhere = marks.space !== undefined && !grant.spaces.includes(marks.space);
      return [key, { ...marks, neverShare: marks.neverShare || isElsewhere }];
    });
    const gone = removed.map((fact) => [claimKey(fact), { neverShare: true }]);
    this.#rules = { ...rules, facts: Object.fromEntries([...marked, ...gone]) };
    this.#blocklist = memory.sharing.neverShare.blocklist();
    this.#facts = [...memory.profile.facts(), ...misread.map(({ was }) => was), ...removed];
  }

  async allows(item: Item): Promise<boolean> {
    const name = [item.key, item.label, item.text].join('\n');
    const verdict = this.#verdicts.get(name) ?? (await this.#judge(item));
    this.#verdicts.set(name, verdict);
    return verdict;
  }

  async allowsAll(items: Item[]): Promise<boolean> {
    for (const item of items) if (!(await this.allows(item))) return false;
    return true;
  }

  async #judge(item: Item): Promise<boolean> {
    if (!item.quote) {
      const fact = this.#facts.find(({ id }) => id === item.factId);
      return fact?.status === 'current' && item.text.startsWith(fact.value) && this.#allowsFact(fact);
    }
    // The passage as it was captured counts too: its markers and hidden characters are gone from the item's text.
    const text = `${item.text}\n${item.quote.match.text}`;
    if (!(await this.#passes({ ...item, text }))) return false;
    for (const fact of this.#facts) {
      const isRead = fact.evidence.some(
        ({ sourceId, quote }) => sourceId === item.sourceIds[0] && text.includes(quote),
      );
      if (isRead && !(await this.#allowsFact(fact))) return false;
    }
    return true;
  }

  async #allowsFact(fact: Fact): Promise<boolean> {
    const told = [fact, fullNameOf(fact, this.#facts) ?? fact];
    const sourceIds = [...new Set(told.flatMap(({ evidence }) => evidence).map(({ sourceId }) => sourceId))];
    const item = { ...factItem(fact), sourceIds };
    const spaceOf = (id: string): string | undefined => {
      const source = this.#sources.get(id);
      return source && marksOf(source, siteOf(source.url), this.#rules).space;
    };
    return (await this.#passes(item)) && tellsOnlyOf(item, this.grant.spaces, told, this.#rules, spaceOf);
  }

  async #passes(item: Item): Promise<boolean> {
    const sources: Source[] = [];
    for (const id of item.sourceIds) {
      if (!this.#sources.has(id))
        this.#sources.set(id, await this.memory.sources.read(id).then((all) => all && { ...all, turns: [] }));
      const source = this.#sources.get(id);
      if (!source) return false;
      sources.push(source);
    }
    if (withheldFrom(this.grant, sharingLabelsOf(item, sources, this.#facts, this.#rules), this.#rules.guarded ?? []))
      return false;
    const [covered] = await this.memory.sharing.neverShare.judge([item], await this.#blocklist);
    if (covered === 'unchecked') throw new Error(unchecked);
    return !covered;
  }
}
