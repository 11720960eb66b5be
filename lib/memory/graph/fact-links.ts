import { type Fact, self } from '../../core/fact';
import type { Slot } from '../../core/slots';
import { type Subject, type SubjectKind, subjectId } from '../../core/subject';

/** A typed edge, from the user where `from` is missing. */
export type FactLink = {
  from?: Subject;
  to: Subject;
  slot: Slot;
  negative: boolean;
  isPast: boolean;
  since: number;
  sourceIds: string[];
};

/** The slots whose values are things in their own right. No sensitive one is among them. */
const kinds: Partial<Record<Slot, SubjectKind>> = {
  city: 'place',
  region: 'place',
  country: 'place',
  origin: 'place',
  employer: 'organisation',
  school: 'organisation',
  relation: 'person',
  pet: 'name',
  project: 'project',
  tool: 'name',
  vehicle: 'name',
  possession: 'concept',
  skill: 'concept',
  taste: 'concept',
};

export function linksOf(facts: Fact[], canonical: (id: number) => number): FactLink[] {
  const subjectOf = (name: string, kind: SubjectKind): Subject => ({ id: canonical(subjectId(name)), name, kind });
  return facts.flatMap(({ subject, slot, value, negative, status, from, evidence }) => {
    const kind = slot === 'name' && subject !== self ? 'name' : kinds[slot];
    if (!kind || status === 'doubtful') return [];
    return {
      from: subject === self ? undefined : subjectOf(subject, 'person'),
      to: subjectOf(value, kind),
      slot,
      negative: negative === true,
      isPast: status === 'past',
      since: from,
      sourceIds: evidence.map(({ sourceId }) => sourceId),
    };
  });
}
