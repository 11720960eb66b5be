import { type Fact, self } from '../../lib/core/fact';
import { spelledOut } from '../../lib/core/fact-labels';
import { slotGroups, slotNames, slots } from '../../lib/core/slots';
import { groupNames } from './labels';

export type Section = { title: string; facts: Fact[]; past: Fact[] };

export const toConfirm = 'Is this right?';

function titleOf({ status, subject, slot }: Fact): string {
  if (status === 'doubtful') return toConfirm;
  return subject === self ? groupNames[slots[slot].group] : `Your ${subject}`;
}

function byPlace(a: Fact, b: Fact): number {
  if (a.status === 'doubtful') return b.from - a.from;
  return slotNames.indexOf(a.slot) - slotNames.indexOf(b.slot) || b.from - a.from;
}

/**
 * With more facts to confirm than this, as after an import, their section comes last so that it does not hide the
 * others.
 */
const mostAskedFirst = 5;

/** The facts that hold every word of `filter`: a few to confirm, then the user's own, then other people's. */
export function sectionsOf(all: Fact[], filter: string): Section[] {
  const words = filter.toLowerCase().split(/\s+/);
  const listed = all.filter((fact) => words.every((word) => spelledOut(fact).toLowerCase().includes(word)));
  const titles = new Set([toConfirm, ...slotGroups.map((group) => groupNames[group]), ...listed.map(titleOf).sort()]);
  if (listed.filter(({ status }) => status === 'doubtful').length > mostAskedFirst) {
    titles.delete(toConfirm);
    titles.add(toConfirm);
  }
  return [...titles].flatMap((title) => {
    const facts = listed.filter((fact) => titleOf(fact) === title);
    if (facts.length === 0) return [];
    return {
      title,
      facts: facts.filter(({ status }) => status !== 'past').sort(byPlace),
      past: facts.filter(({ status }) => status === 'past').sort((a, b) => (b.to ?? 0) - (a.to ?? 0)),
    };
  });
}
