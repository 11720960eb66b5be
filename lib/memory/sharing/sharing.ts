import type { Claim, Fact } from '../../core/fact';
import type { Item } from '../../core/item';
import { redactSecrets } from '../../core/redaction/redact';
import { withFactMarks } from '../../core/sharing/fact-marks';
import { claimKey, type MarksByFact } from '../../core/sharing/mark-ids';
import {
  type Destination,
  defaultSharingRules,
  guardLiftedMinutes,
  isReleasable,
  marksOf,
  openSpaces,
  type SharingLabels,
  type SharingRules,
  type Withheld,
  withheldFrom,
} from '../../core/sharing/policy';
import type { Released, ReleaseRequest } from '../../core/sharing/release';
import { applyRuleEdit, type RuleEdit } from '../../core/sharing/rule-edits';
import type { Sensitivity } from '../../core/slots';
import type { Marks, Source } from '../../core/source';
import { sealedSetting } from '../../store/sealed-setting';
import { fullNameOf, sharingLabelsOf, tellsOnlyOf } from '../facts/sharing-labels';
import { entryAt } from '../index/loaded-segment';
import type { DerivedPart, PreparedChange, PreparedRemoval } from '../sources/derived-part';
import { ActivityLog } from './activity';
import type { EmbeddedTexts } from './never/by-meaning';
import { withChange, withoutMarks, withRewording } from './never/marks';
import { NeverShare, type NeverShareParts } from './never/never-share';

const rulesSetting = sealedSetting<SharingRules>('sharing', defaultSharingRules);

const redacted = (item: Item): Item => ({ ...item, label: redactSecrets(item.label), text: redactSecrets(item.text) });

/** Decides what may leave the memory, and logs what does. */
export class Sharing {
  readonly activity: ActivityLog;
  readonly neverShare: NeverShare;
  rules: SharingRules = defaultSharingRules;
  onGuard?: () => void;
  #guardLiftedUntil = 0;
  #guardMetUntil = 0;

  constructor(private readonly parts: NeverShareParts & { now(): number }) {
    this.activity = new ActivityLog(parts, (id) => parts.profile.saidIn(id));
    this.neverShare = new NeverShare(parts, () => this.rules);
  }

  get derivedParts(): DerivedPart[] {
    const { activity } = this;
    return [
      {
        name: 'your sharing rules',
        load: () => this.#load(),
        deriveNext: () => this.completeMarks().then(() => false),
        without: ({ gone, cut, sources }) =>
          this.#without(sources.filter(({ id }) => gone.includes(id) || cut.includes(id))),
      },
      {
        name: 'the activity log',
        load: () => activity.load(),
        without: ({ gone, cut }) => activity.without([...gone, ...cut]),
      },
    ];
  }

  async #load(): Promise<void> {
    this.rules = await rulesSetting.read(this.parts.store);
  }

  edit(edit: RuleEdit): Promise<void> {
    return this.amend((rules) => applyRuleEdit(rules, edit));
  }

  get isWaitingOnGuard(): boolean {
    return this.parts.now() < this.#guardMetUntil;
  }

  /**
   * Call before a bulk export. While a sensitive kind is guarded, this throws and asks the user to confirm who they
   * are.
   */
  async passGuard(): Promise<void> {
    await this.parts.changes.settled();
    if (this.#guardedKinds().length === 0) return;
    this.#meetGuard();
    throw new Error('Sensitive things would leave with this. Confirm that it is you, and try again.');
  }

  #guardedKinds(): Sensitivity[] {
    return this.parts.now() < this.#guardLiftedUntil ? [] : (this.rules.guarded ?? []);
  }

  #meetGuard(): void {
    if (this.isWaitingOnGuard) return;
    this.#guardMetUntil = this.parts.now() + guardLiftedMinutes * 60_000;
    this.onGuard?.();
  }

  liftGuard(): void {
    [this.#guardLiftedUntil, this.#guardMetUntil] = [this.parts.now() + guardLiftedMinutes * 60_000, 0];
  }

  /**
   * The mark applies at once. This resolves once it has the vector that keeps it working after the fact's words are
   * forgotten.
   */
  async markFact(factId: string, change: Marks): Promise<void> {
    await this.#amendMarks((marks) => {
      const fact = this.#fact(factId);
      if (!fact) throw new Error('This fact is no longer in the memory.');
      return withChange(marks, fact, change);
    });
    await this.completeMarks();
  }

  /** Call before a fact is reworded as `claim`, which would otherwise lose its marks. */
  carryMarks(factId: string, claim: Claim): Promise<void> {
    return this.#amendMarks((marks) => {
      const fact = this.#fact(factId);
      return fact ? withRewording(marks, fact, claim) : marks;
    });
  }

  /** Stores the missing likeness and vector of each mark, where its fact and the model are available. */
  async completeMarks(): Promise<void> {
    const completed = await this.neverShare.completion();
    if (completed() !== this.rules.facts) await this.#amendMarks(completed);
  }

  /**
   * Gives the facts of marked sources marks of their own, so that forgetting a source does not unblock them elsewhere.
   */
  #without(sources: Source[]): PreparedRemoval {
    const successors = this.neverShare.successorsOf(sources);
    const prepare = (facts: MarksByFact): PreparedChange => {
      if (successors.length === 0) return { writes: [], apply: () => {} };
      const value = { ...this.rules, facts };
      return {
        writes: [rulesSetting.row(value)],
        apply: () => {
          this.rules = value;
          this.neverShare.holdForEmbedding(successors.map(({ claim }) => claim));
        },
      };
    };
    const added = Object.fromEntries(successors.map(({ claim, marks }) => [claimKey(claim), marks]));
    return {
      ...prepare(withFactMarks(this.rules.facts, added)),
      undo: (back) => {
        const needless = successors.filter(({ owners }) => back.some(({ id }) => owners.includes(id)));
        const facts = { ...this.rules.facts };
        for (const key of needless.map(({ claim }) => claimKey(claim))) {
          const space = facts[key]?.space;
          if (space) facts[key] = { space };
          else delete facts[key];
        }
        return prepare(facts);
      },
    };
  }

  /** Returns what `restoreMark` needs. */
  async removeMark(id: string): Promise<MarksByFact> {
    let removed: MarksByFact = {};
    await this.#amendMarks((marks) => {
      const { left, lifted } = withoutMarks(marks, [id]);
      removed = lifted;
      return left;
    });
    return removed;
  }

  restoreMark(removed: MarksByFact): Promise<void> {
    return this.#amendMarks((marks) => withFactMarks(marks, removed));
  }

  #amendMarks(change: (marks: MarksByFact) => MarksByFact): Promise<void> {
    return this.amend((rules) => ({ ...rules, facts: change(this.neverShare.marks()) }));
  }

  #fact(factId: string): Fact | undefined {
    return this.parts.profile.facts().find(({ id }) => id === factId);
  }

  /**
   * The labels of each item, or undefined if its sources are forgotten or its fact is no longer current. `signal` ends
   * the wait for the model.
   */
  async labelsOf(items: Item[], signal?: AbortSignal): Promise<(SharingLabels | undefined)[]> {
    return this.#labelsOf(items, await this.#embed(items, signal));
  }

  /** Why each item would be kept from the destination, if it would. */
  async judge(destination: Destination, items: Item[], signal?: AbortSignal): Promise<(Withheld | undefined)[]> {
    return this.#verdicts(destination, items, await this.labelsOf(items, signal));
  }

  async #embed(items: Item[], signal?: AbortSignal): Promise<EmbeddedTexts> {
    await this.parts.changes.settled();
    return this.neverShare.embed(items, await this.neverShare.blocklist(), signal);
  }

  /**
   * Checks items against the sharing rules, and logs those that pass before it resolves. Everything given to a
   * destination goes through here.
   */
  async release({
    id,
    destination,
    way,
    items,
    anyway = [],
    clicked = [],
    isWhole,
  }: ReleaseRequest): Promise<Released> {
    const embedded = await this.#embed(items);
    return this.parts.changes.run(async () => {
      const isClicked = (at: number): boolean =>
        ['panel', 'form'].includes(way) && clicked.includes(items[at]?.key ?? '');
      const labelled = (await this.#labelsOf(items, embedded)).map((labels, at) =>
        labels && isClicked(at) ? { ...labels, isPrivate: false } : labels,
      );
      const verdicts = this.#verdicts(destination, items, labelled);
      const judged = items.map((item, at) => {
        const verdict = verdicts[at];
        return {
          item: redacted(item),
          verdict,
          goes: !verdict || (isReleasable(verdict) && anyway.includes(item.key)),
        };
      });
      const going = isWhole && judged.some(({ goes }) => !goes) ? [] : judged.filter(({ goes }) => goes);
      const logged = going.map(({ item: { label, text, sourceIds, factId }, verdict }) => {
        return { label, text, sourceIds, ...(factId && { factId }), againstPolicy: verdict !== undefined };
      });
      if (logged.length > 0) await this.activity.add({ id, at: this.parts.now(), destination, way, items: logged });
      return {
        sent: going.map(({ item }) => item),
        withheld: Object.fromEntries(
          judged.flatMap(({ item, verdict, goes }) => (verdict && !goes ? [[item.key, verdict]] : [])),
        ),
      };
    });
  }

  #verdicts(
    destination: Destination,
    items: Item[],
    labelled: (SharingLabels | undefined)[],
  ): (Withheld | undefined)[] {
    const { grants } = this.rules;
    const given = Object.hasOwn(grants, destination) ? grants[destination] : undefined;
    const grant = given && { ...given, spaces: openSpaces(given, this.rules) };
    const facts = grant?.isPublicOnly ? this.parts.profile.facts() : [];
    const tellsTooMuch = (item: Item): boolean =>
      grant?.isPublicOnly === true && !tellsOnlyOf(item, grant.spaces, facts, this.rules, (id) => this.#spaceOf(id));
    const guarded = this.#guardedKinds();
    const verdicts = items.map((item, at): Withheld | undefined => {
      const labels = labelled[at];
      if (!labels) return { reason: 'gone' };
      return withheldFrom(grant, labels, guarded) ?? (tellsTooMuch(item) ? { reason: 'never' } : undefined);
    });
    if (verdicts.some((verdict) => verdict?.reason === 'guarded')) this.#meetGuard();
    return verdicts;
  }

  #spaceOf(sourceId: string): string | undefined {
    const place = this.parts.index.placeOf(sourceId);
    const entry = place && entryAt(place);
    return entry && marksOf(entry, entry.site, this.rules).space;
  }

  async #labelsOf(items: Item[], embedded: EmbeddedTexts): Promise<(SharingLabels | undefined)[]> {
    const covered = this.neverShare.verdicts(items, await this.neverShare.blocklist(), embedded);
    const facts = this.parts.profile.facts();
    /** A given or family name that the user corrected has no sources, so the full name's sources count too. */
    const originsOf = ({ factId, sourceIds }: Item): string[] => {
      const fact = facts.find(({ id }) => id === factId);
      return [...sourceIds, ...((fact && fullNameOf(fact, facts)?.evidence) ?? []).map(({ sourceId }) => sourceId)];
    };
    const ids = [...new Set(items.flatMap(originsOf))];
    const read = await this.parts.store.read<Source>('sources', ids);
    return items.map((item, at) => {
      const sources = originsOf(item).flatMap((id) => read[ids.indexOf(id)] ?? []);
      const isThere = item.factId
        ? facts.some(({ id, status }) => id === item.factId && status === 'current')
        : sources.length === item.sourceIds.length;
      if (!isThere) return undefined;
      const labels = sharingLabelsOf(item, sources, facts, this.rules);
      if (!covered[at]) return labels;
      return covered[at] === 'unchecked' ? { ...labels, isUnchecked: true } : { ...labels, neverShare: true };
    });
  }

  amend(change: (rules: SharingRules) => SharingRules): Promise<void> {
    return this.parts.changes.run(async () => {
      const value = change(this.rules);
      await rulesSetting.write(this.parts.store, value);
      this.rules = value;
    });
  }
}
