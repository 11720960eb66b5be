import { type Claim, certainEnough, type Fact } from '../../../core/fact';
import { type ClaimWording, isSameThing, meaningOf } from '../../../core/fact-meaning/meaning';
import type { FactLikeness } from '../../../core/sharing/fact-marks';
import { claimKey, type MarksByFact, markIdOf } from '../../../core/sharing/mark-ids';
import { likenessOf } from './marks';

/** One wording of something that is never to be shared. */
export type BlockedWording = FactLikeness & {
  /** The ids of the marks or sources that block it. */
  owners: string[];
  /** Missing once the memory no longer holds the words. */
  claim?: Claim;
  /** The sentences that it was read from. */
  quotes: string[];
  /**
   * The fact itself is marked, or is sensitive, so a faint likeness is enough to withhold an item. Other facts of a
   * marked source need a closer match, or they would block nearly everything.
   */
  isWide: boolean;
};

/** A claim as the profile has it, or as it was read before any correction. */
type SaidClaim = Claim & Pick<ClaimWording, 'meaning' | 'confidence'> & { evidence: Fact['evidence'] };

const claimIn = ({ subject, slot, value, negative }: Claim): Claim => ({ subject, slot, value, negative });

function add(blockedWordings: Map<string, BlockedWording>, owner: string, wording: SaidClaim, isMarked: boolean): void {
  const blocked = blockedWordings.get(claimKey(wording)) ?? {
    ...likenessOf(wording),
    claim: claimIn(wording),
    owners: [],
    quotes: [],
    isWide: false,
  };
  blocked.isWide ||= isMarked || blocked.kinds.length > 0;
  if (!blocked.isWide && wording.confidence < certainEnough) return;
  if (!blocked.owners.includes(owner)) blocked.owners.push(owner);
  blocked.quotes = [...new Set([...blocked.quotes, ...wording.evidence.map(({ quote }) => quote)])];
  blockedWordings.set(claimKey(wording), blocked);
}

/** Every wording of the facts that are marked, and of those that were said in one of the `sources` that are. */
export function blockedWordingsOf(
  marks: MarksByFact,
  sources: Set<string>,
  facts: Fact[],
  said: ClaimWording[],
): BlockedWording[] {
  const likenesses = Object.values(marks).flatMap(({ neverShare, likeness }) => (neverShare && likeness) || []);
  if (likenesses.length + sources.size === 0) return [];
  const wordings: SaidClaim[] = [
    ...facts.map((fact) => ({ ...fact, meaning: meaningOf(fact) })),
    ...said.flatMap(({ evidence, ...told }) =>
      told.stance === 'denied' ? [] : { ...told, evidence: evidence ? [evidence] : [] },
    ),
  ];
  const blockedWordings = new Map<string, BlockedWording>();
  for (const likeness of likenesses) {
    const id = markIdOf(likeness.meaning);
    const alike = wordings.filter(({ meaning }) => isSameThing(meaning, likeness.meaning));
    for (const wording of alike) add(blockedWordings, id, wording, !likeness.isNarrow);
    const same = alike.find(({ meaning }) => markIdOf(meaning) === id);
    const key = same ? claimKey(same) : id;
    const blocked = blockedWordings.get(key) ?? { ...likeness, owners: [id], quotes: [], isWide: !likeness.isNarrow };
    blockedWordings.set(key, { ...blocked, vectors: { ...blocked.vectors, ...likeness.vectors } });
  }
  for (const wording of wordings)
    for (const { sourceId } of wording.evidence)
      if (sources.has(sourceId)) add(blockedWordings, sourceId, wording, false);
  return [...blockedWordings.values()];
}
