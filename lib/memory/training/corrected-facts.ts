import type { Fact } from '../../core/fact';
import { isSameFact, type Meaning, meaningOf } from '../../core/fact-meaning/meaning';
import type { Correction } from '../facts/corrections';
import { ProfileFold } from '../facts/fold';
import type { Memory } from '../memory';

/** What the user has done to their profile. `was` and `removed` are facts as they had been read, and are in it no longer. */
export type CorrectedFacts = {
  misread: { was: Fact; is: Fact }[];
  written: Fact[];
  confirmed: Fact[];
  removed: Fact[];
};

/** A correction holds only digests, so the facts that it names are read again from what was said. */
export async function correctedIn(memory: Memory): Promise<CorrectedFacts> {
  const { store } = memory;
  const stored = await store.read<Correction>('corrections', await store.keys('corrections'));
  const corrections = stored.filter((correction) => correction !== undefined);
  if (corrections.length === 0) return { misread: [], written: [], confirmed: [], removed: [] };
  const said = memory.profile.asRead();
  const asRead = (meaning: Meaning): Fact[] => {
    const about = said.filter((each) => isSameFact(each.meaning, meaning));
    return new ProfileFold(about, []).facts();
  };
  const current = memory.profile
    .facts()
    .flatMap((fact) => (fact.status === 'current' ? [{ fact, is: meaningOf(fact) }] : []));
  const inProfile = (meaning: Meaning): Fact[] =>
    current.flatMap(({ fact, is }) => (isSameFact(is, meaning) ? [fact] : []));
  return {
    misread: corrections.flatMap((correction) => {
      if (correction.kind !== 'written' || !correction.replaces) return [];
      const { claim, replaces } = correction;
      const [is] = isSameFact(replaces, meaningOf(claim)) ? [] : inProfile(meaningOf(claim));
      return is ? asRead(replaces).map((was) => ({ was, is })) : [];
    }),
    written: corrections.flatMap((each) => (each.kind === 'written' ? inProfile(meaningOf(each.claim)) : [])),
    confirmed: corrections.flatMap((each) => (each.kind === 'confirmed' ? inProfile(each.meaning) : [])),
    removed: corrections.flatMap((each) =>
      each.kind === 'rejected' && inProfile(each.meaning).length === 0 ? asRead(each.meaning) : [],
    ),
  };
}
