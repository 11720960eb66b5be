import { type Fact, self } from '../../core/fact';
import type { Slot } from '../../core/slots';

/** What anyone new would be told, most telling first, with the most values of each. No contact detail or identifier. */
const core: Partial<Record<Slot, number>> = {
  name: 1,
  givenName: 1,
  nickname: 1,
  pronouns: 1,
  city: 1,
  country: 1,
  jobTitle: 1,
  employer: 1,
  answers: 3,
  language: 3,
  diet: 2,
  allergy: 4,
  condition: 2,
  relation: 3,
  pet: 2,
  project: 2,
  goal: 2,
  tool: 3,
  taste: 3,
};

export const aboutMe = /\b(?:know|remember) about me\b|\bwho am I\W*$|\bintroduce me\b|私について/i;

const lastSaid = ({ evidence, from }: Fact): number => evidence.at(-1)?.at ?? from;

/** Often said, then lately said. */
export const byStanding = (a: Fact, b: Fact): number =>
  b.evidence.length - a.evidence.length || lastSaid(b) - lastSaid(a);

/** The pinned facts, or without any, a core of the user's own. */
export function introducing(facts: Fact[]): Fact[] {
  const current = facts.filter(({ status }) => status === 'current');
  const pinned = current.filter((fact) => fact.pinned);
  if (pinned.length > 0) return pinned;
  const own = current.filter(({ subject }) => subject === self).sort(byStanding);
  return Object.entries(core).flatMap(([wanted, most]) => own.filter(({ slot }) => slot === wanted).slice(0, most));
}
