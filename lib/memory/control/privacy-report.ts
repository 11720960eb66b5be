import type { SourceKind } from '../../core/capture';
import type { Fact } from '../../core/fact';
import { type Destination, marksOf, type SharingRules } from '../../core/sharing/policy';
import type { Release } from '../../core/sharing/release';
import type { Sensitivity } from '../../core/slots';
import { kindsOfClaim } from '../facts/sharing-labels';
import type { IndexEntry } from '../index/segment';

type Counts<Name extends string> = [name: Name, count: number][];

export type PrivacyReport = {
  kinds: Counts<SourceKind>;
  spaces: Counts<string>;
  facts: number;
  sensitiveFacts: Counts<Sensitivity>;
  neverSharedFacts: number;
  /** How many sources are marked "never share" themselves. */
  neverSharedSources: number;
  rules: SharingRules;
  /** The items that each destination received, as far back as the log goes. */
  released: Counts<Destination>;
};

function countsOf<Name extends string>(names: Name[]): Counts<Name> {
  const counts = new Map<Name, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function privacyReport(
  entries: IndexEntry[],
  facts: Fact[],
  rules: SharingRules,
  releases: Release[],
  neverSharedFacts: number,
): PrivacyReport {
  return {
    kinds: countsOf(entries.map(({ kind }) => kind)),
    spaces: countsOf(entries.map(({ space, site }) => marksOf({ space }, site, rules).space)),
    facts: facts.length,
    sensitiveFacts: countsOf(facts.flatMap(kindsOfClaim)),
    neverSharedFacts,
    neverSharedSources: entries.filter(({ neverShare }) => neverShare).length,
    rules,
    released: countsOf(releases.flatMap(({ destination, items }) => items.map(() => destination))),
  };
}
