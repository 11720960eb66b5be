import { redactSecrets } from '../../privacy/redact';
import type { Item } from '../context/item';
import type { DerivedParts } from '../derived';
import type { Claim, Fact } from '../facts/fact';
import type { Sensitivity } from '../facts/slots';
import { entryAt } from '../search/shelf';
import type { Marks, Source } from '../source';
import { Activity, type Way } from './activity';
import { claimKey, labelsOf, ownMarks, tellsOnlyOf, wholeOf } from './labels';
import {
  type Destination,
  firstRules,
  guardLiftedMinutes,
  isReleasable,
  type Labels,
  marksOf,
  openSpaces,
  type Rules,
  type Withheld,
  withheldFrom,
} from './policy';
import { edited, type RuleEdit } from './rule-edits';

export type ReleaseRequest = {
  /** A random id. Asking twice with the same one logs once. */
  id: string;
  destination: Destination;
  way: Way;
  items: Item[];
  /** The keys of withheld items that the user has released. */
  anyway?: string[];
  /** The keys of items that the user clicked on themselves. Only these may be private, and only from the panel or into a form. */
  clicked?: string[];
  /** Nothing goes unless everything may. */
  isWhole?: boolean;
};

/** Only `sent`, whose secrets are redacted, may be handed to the destination. `withheld` has the rest, by key. */
export type Released = { sent: Item[]; withheld: Record<string, Withheld> };

const redacted = (item: Item): Item => ({ ...item, label: redactSecrets(item.label), text: redactSecrets(item.text) });

/** Decides what may leave the memory, and logs what does. */
export class Sharing {
  readonly activity: Activity;
  rules: Rules = firstRules;
  onGuard?: () => void;
  #guardLiftedUntil = 0;
  #guardMetUntil = 0;

  constructor(
    private readonly parts: DerivedParts,
    private readonly facts: () => Fact[],
    private readonly now: () => number,
  ) {
    this.activity = new Activity(parts);
  }

  /** Call once, as a change, before any other. */
  async load(): Promise<void> {
    const [stored] = await this.parts.store.read<Rules>('preferences', ['sharing']);
    this.rules = stored ?? this.rules;
    await this.activity.load();
  }

  edit(edit: RuleEdit): Promise<void> {
    return this.amend((rules) => edited(rules, edit));
  }

  get isWaitingOnGuard(): boolean {
    return this.now() < this.#guardMetUntil;
  }

  /** Call before anything leaves in bulk. While a kind is guarded, it throws and asks the user to prove who they are. */
  async passGuard(): Promise<void> {
    await this.parts.changes.settled();
    if (this.#guardedKinds().length === 0) return;
    this.#meetGuard();
    throw new Error('Sensitive things would leave with this. Confirm that it is you, and try again.');
  }

  #guardedKinds(): Sensitivity[] {
    return this.now() < this.#guardLiftedUntil ? [] : (this.rules.guarded ?? []);
  }

  #meetGuard(): void {
    if (this.isWaitingOnGuard) return;
    this.#guardMetUntil = this.now() + guardLiftedMinutes * 60_000;
    this.onGuard?.();
  }

  liftGuard(): void {
    [this.#guardLiftedUntil, this.#guardMetUntil] = [this.now() + guardLiftedMinutes * 60_000, 0];
  }

  markFact(factId: string, marks: Marks): Promise<void> {
    return this.amend((rules) => {
      const fact = this.facts().find(({ id }) => id === factId);
      if (!fact) throw new Error('This fact is no longer in the memory.');
      const all = { ...ownMarks(fact, rules), ...marks };
      return { ...rules, facts: { ...rules.facts, [claimKey(fact)]: all, [fact.id]: all } };
    });
  }

  /** Call before a fact is reworded as `claim`, which would otherwise lose its marks. */
  carryMarks(factId: string, claim: Claim): Promise<void> {
    return this.amend((rules) => {
      const fact = this.facts().find(({ id }) => id === factId);
      const marks = fact ? ownMarks(fact, rules) : {};
      if (!marks.space && !marks.neverShare) return rules;
      const there = rules.facts[claimKey(claim)];
      const carried = { space: marks.space ?? there?.space, neverShare: marks.neverShare || there?.neverShare };
      return { ...rules, facts: { ...rules.facts, [claimKey(claim)]: carried } };
    });
  }

  /** Nothing for an item whose sources are forgotten, or whose fact is no longer current. */
  async labelsOf(items: Item[]): Promise<(Labels | undefined)[]> {
    await this.parts.changes.settled();
    return this.#labelsOf(items);
  }

  /** Why each item would be kept from the destination, if it would. */
  async judge(destination: Destination, items: Item[]): Promise<(Withheld | undefined)[]> {
    return this.#verdicts(destination, items, await this.labelsOf(items));
  }

  /** The one way out of the memory. When this resolves, what was sent is in the log. */
  release({ id, destination, way, items, anyway = [], clicked = [], isWhole }: ReleaseRequest): Promise<Released> {
    return this.parts.changes.run(async () => {
      const isClicked = (at: number): boolean =>
        ['panel', 'form'].includes(way) && clicked.includes(items[at]?.key ?? '');
      const labelled = (await this.#labelsOf(items)).map((labels, at) =>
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
      if (logged.length > 0) await this.activity.add({ id, at: this.now(), destination, way, items: logged });
      return {
        sent: going.map(({ item }) => item),
        withheld: Object.fromEntries(
          judged.flatMap(({ item, verdict, goes }) => (verdict && !goes ? [[item.key, verdict]] : [])),
        ),
      };
    });
  }

  #verdicts(destination: Destination, items: Item[], labelled: (Labels | undefined)[]): (Withheld | undefined)[] {
    const { grants } = this.rules;
    const given = Object.hasOwn(grants, destination) ? grants[destination] : undefined;
    const grant = given && { ...given, spaces: openSpaces(given, this.rules) };
    const facts = grant?.isPublicOnly ? this.facts() : [];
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

  async #labelsOf(items: Item[]): Promise<(Labels | undefined)[]> {
    const facts = this.facts();
    /** The parts of a name that the user has put right have no sources but the name's. */
    const originsOf = ({ factId, sourceIds }: Item): string[] => {
      const fact = facts.find(({ id }) => id === factId);
      return [...sourceIds, ...((fact && wholeOf(fact, facts)?.evidence) ?? []).map(({ sourceId }) => sourceId)];
    };
    const ids = [...new Set(items.flatMap(originsOf))];
    const read = await this.parts.store.read<Source>('sources', ids);
    return items.map((item) => {
      const sources = originsOf(item).flatMap((id) => read[ids.indexOf(id)] ?? []);
      const isThere = item.factId
        ? facts.some(({ id, status }) => id === item.factId && status === 'current')
        : sources.length === item.sourceIds.length;
      return isThere ? labelsOf(item, sources, facts, this.rules) : undefined;
    });
  }

  amend(change: (rules: Rules) => Rules): Promise<void> {
    return this.parts.changes.run(async () => {
      const value = change(this.rules);
      await this.parts.store.commit([{ table: 'preferences', key: 'sharing', value }]);
      this.rules = value;
    });
  }
}
