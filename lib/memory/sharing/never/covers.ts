import { type Claim, certainEnough, type Fact } from '../../../core/fact';
import { type ClaimWording, isSameThing, meaningOf } from '../../../core/fact-meaning/meaning';
import type { Likeness } from '../../../core/sharing/fact-marks';
import { claimKey, type MarksByFact, markIdOf } from '../../../core/sharing/mark-ids';
import { likenessOf } from './marks';

/** One wording of something that is never to be shared. */
export type Cover = Likeness & {
  /** The ids of the marks that it follows from, or of the sources. */
  owners: string[];
  /** Only while the memory holds the words. */
  claim?: Claim;
  /** The sentences that it was read from. */
  quotes: string[];
  /** It was marked itself or is sensitive, so a faint likeness is enough. Otherwise a site's many facts would cover everything. */
  isWide: boolean;
};

/** A claim as the profile has it, or as it was read before any correction. */
type Wording = Claim & Pick<ClaimWording, 'meaning' | 'confidence'> & { evidence: Fact['evidence'] };

const claimIn = ({ subject, slot, value, negative }: Claim): Claim => ({ subject, slot, value, negative });

function add(covers: Map<string, Cover>, owner: string, wording: Wording, isMarked: boolean): void {
  const cover = covers.get(claimKey(wording)) ?? {
    ...likenessOf(wording),
    claim: claimIn(wording),
    owners: [],
    quotes: [],
    isWide: false,
  };
  cover.isWide ||= isMarked || cover.kinds.length > 0;
  if (!cover.isWide && wording.confidence < certainEnough) return;
  if (!cover.owners.includes(owner)) cover.owners.push(owner);
  cover.quotes = [...new Set([...cover.quotes, ...wording.evidence.map(({ quote }) => quote)])];
  covers.set(claimKey(wording), cover);
}

/** Every wording of the facts that are marked, and of those that were said in one of the `sources` that are. */
export function coversOf(marks: MarksByFact, sources: Set<string>, facts: Fact[], said: ClaimWording[]): Cover[] {
  const likenesses = Object.values(marks).flatMap(({ neverShare, likeness }) => (neverShare && likeness) || []);
  if (likenesses.length + sources.size === 0) return [];
  const wordings: Wording[] = [
    ...facts.map((fact) => ({ ...fact, meaning: meaningOf(fact) })),
    ...said.flatMap(({ evidence, ...told }) =>
      told.stance === 'denied' ? [] : { ...told, evidence: evidence ? [evidence] : [] },
    ),
  ];
  const covers = new Map<string, Cover>();
  for (const likeness of likenesses) {
    const id = markIdOf(likeness.meaning);
    const alike = wordings.filter(({ meaning }) => isSameThing(meaning, likeness.meaning));
    for (const wording of alike) add(covers, id, wording, !likeness.isNarrow);
    const same = alike.find(({ meaning }) => markIdOf(meaning) === id);
    const key = same ? claimKey(same) : id;
    const cover = covers.get(key) ?? { ...likeness, owners: [id], quotes: [], isWide: !likeness.isNarrow };
    covers.set(key, { ...cover, vectors: { ...cover.vectors, ...likeness.vectors } });
  }
  for (const wording of wordings)
    for (const { sourceId } of wording.evidence) if (sources.has(sourceId)) add(covers, sourceId, wording, false);
  return [...covers.values()];
}
