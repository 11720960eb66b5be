import * as v from 'valibot';
import type { Claim, Fact } from '../../core/fact';
import { isSameFact, meaningOf } from '../../core/fact-meaning/meaning';
import { type Correction, type CorrectionsChange, type ProfileEdit, WrittenClaim } from './corrections';

type Stamp = () => Pick<Correction, 'id' | 'at'>;

/** Validates a claim that the user wrote. Throws an error whose message is meant for them. */
export function checkedClaim(claim: Claim): Claim {
  const { subject, slot, value, negative } = v.parse(WrittenClaim, claim, { abortEarly: true });
  return negative && slot === 'taste' ? { subject, slot, value, negative } : { subject, slot, value };
}

/** The change to the corrections that carries out what the user asked for. */
export function revisionFor(
  edit: ProfileEdit,
  facts: Fact[],
  corrections: Correction[],
  stamp: Stamp,
): CorrectionsChange {
  if (edit.action === 'add')
    return { add: [{ ...stamp(), kind: 'written', claim: checkedClaim(edit.claim) }], remove: [] };
  if (edit.action === 'addAll') {
    const { at } = stamp();
    return {
      add: edit.claims.map((claim) => ({ ...stamp(), at, kind: 'written', claim: checkedClaim(claim) })),
      remove: [],
    };
  }
  if (edit.action === 'rejectAll') {
    const meanings = edit.claims.map(meaningOf);
    const revisions = facts
      .filter((fact) => meanings.some((meaning) => isSameFact(meaning, meaningOf(fact))))
      .map(({ id }) => revisionFor({ action: 'reject', factId: id }, facts, corrections, stamp));
    return {
      add: revisions.flatMap(({ add }) => add),
      remove: [...new Set(revisions.flatMap(({ remove }) => remove))],
    };
  }
  const fact = facts.find(({ id }) => id === edit.factId);
  if (!fact) throw new Error('This fact has changed, or is no longer in the memory.');
  const meaning = meaningOf(fact);
  const earlier = corrections.filter((correction) =>
    isSameFact(meaning, correction.kind === 'written' ? meaningOf(correction.claim) : correction.meaning),
  );
  const idsOf = (...kinds: Correction['kind'][]): string[] =>
    earlier.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
  const reworded = earlier.flatMap((old) => (old.kind === 'written' && old.replaces ? [old.replaces] : []));

  switch (edit.action) {
    case 'confirm':
      return { add: [{ ...stamp(), kind: 'confirmed', meaning }], remove: idsOf('confirmed') };
    case 'pin':
      return { add: [{ ...stamp(), kind: 'pinned', meaning }], remove: idsOf('pinned') };
    case 'unpin':
      return { add: [], remove: idsOf('pinned') };
    case 'reject':
      return {
        add: [meaning, ...reworded].map((rejected) => ({ ...stamp(), kind: 'rejected', meaning: rejected })),
        remove: idsOf('written', 'confirmed', 'pinned'),
      };
    case 'edit': {
      const claim = checkedClaim(edit.claim);
      const add = [meaning, ...reworded].map(
        (replaces): Correction => ({ ...stamp(), kind: 'written', claim, replaces }),
      );
      if (fact.pinned) add.push({ ...stamp(), kind: 'pinned', meaning: meaningOf(claim) });
      return { add, remove: idsOf('written', 'pinned') };
    }
  }
}
