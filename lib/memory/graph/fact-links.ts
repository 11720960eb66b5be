import { type Fact, self } from '../../core/fact';
import { type Slot, slots } from '../../core/slots';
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

export function linksOf(facts: Fact[], canonical: (id: number) => number): FactLink[] {
  const subjectOf = (name: string, kind: SubjectKind): Subject => ({ id: canonical(subjectId(name)), name, kind });
  return facts.flatMap(({ subject, slot, value, negative, status, from, evidence }) => {
    const { graph } = slots[slot];
    // The user has a node already, so their own name makes none.
    if (!graph || status === 'doubtful' || (slot === 'name' && subject === self)) return [];
    return {
      from: subject === self ? undefined : subjectOf(subject, 'person'),
      to: subjectOf(value, graph.kind),
      slot,
      negative: negative === true,
      isPast: status === 'past',
      since: from,
      sourceIds: evidence.map(({ sourceId }) => sourceId),
    };
  });
}
