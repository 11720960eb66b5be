import { type Fact, self } from '../../core/fact';
import { slotNames, slots } from '../../core/slots';

/** What anyone new would be told, most telling first. */
const introducedSlots = slotNames
  .flatMap((slot) => {
    const { introduced } = slots[slot];
    return introduced ? [{ slot, ...introduced }] : [];
  })
  .sort((a, b) => a.place - b.place);

export const aboutMe = /\b(?:know|remember) about me\b|\bwho am I\W*$|\bintroduce me\b|私について/i;

const lastSaid = ({ evidence, from }: Fact): number => evidence.at(-1)?.at ?? from;

/** Sorts facts by how often they were said, and then by how recently. */
export const byMentions = (a: Fact, b: Fact): number =>
  b.evidence.length - a.evidence.length || lastSaid(b) - lastSaid(a);

/** The pinned facts, or without any, a core of the user's own. */
export function introductionFacts(facts: Fact[]): Fact[] {
  const current = facts.filter(({ status }) => status === 'current');
  const pinned = current.filter((fact) => fact.pinned);
  if (pinned.length > 0) return pinned;
  const own = current.filter(({ subject }) => subject === self).sort(byMentions);
  return introducedSlots.flatMap(({ slot, most }) => own.filter((fact) => fact.slot === slot).slice(0, most));
}
