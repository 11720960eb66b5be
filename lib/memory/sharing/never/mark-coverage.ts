import type { Card } from '../../../core/card';
import type { Claim, Fact } from '../../../core/fact';
import { labelOf } from '../../../core/fact-labels';
import { isSameThing, meaningOf } from '../../../core/fact-meaning/meaning';
import { factItem, quoteItem } from '../../../core/item';
import { markIdOf } from '../../../core/sharing/mark-ids';
import { recall, type SearchableMemory } from '../../recall/recall';
import type { BlockedWording } from './blocked-wordings';
import { vectorOfWording } from './by-meaning';
import { isUnknown, unknownMarks } from './marks';
import type { NeverShare } from './never-share';

/** A mark on a fact. It has no `claim` once the memory no longer holds the words, and no `label` if it never knew one. */
export type ListedMark = { id: string; label?: string; claim?: Claim; isInProfile: boolean };

/** What some marks withhold. `passages` are those that a search finds, one per card. */
type Coverage = { facts: Fact[]; passages: Card[]; isUnchecked: boolean };

const wordingsSearched = 5;

const labelIn = ({ meaning: { slot, negative } }: BlockedWording): string =>
  labelOf({ subject: '', slot, value: '', negative: negative || undefined });

export async function listedMarks(neverShare: NeverShare, facts: Fact[]): Promise<ListedMark[]> {
  const { blockedWordings } = await neverShare.blocklist();
  const marks = neverShare.marks();
  const ids = Object.values(marks).flatMap(({ likeness }) => (likeness ? markIdOf(likeness.meaning) : []));
  const meanings = facts.map(meaningOf);
  const listed = [...new Set(ids)].flatMap((id): ListedMark[] => {
    const blocked = blockedWordings.find(({ meaning, owners }) => owners.includes(id) && markIdOf(meaning) === id);
    const isInProfile = meanings.some((meaning) => blocked && isSameThing(meaning, blocked.meaning));
    return blocked ? [{ id, label: labelIn(blocked), claim: blocked.claim, isInProfile }] : [];
  });
  return Object.entries(marks).some(isUnknown) ? [...listed, { id: unknownMarks, isInProfile: false }] : listed;
}

/** Search results near a wording. One whose words are gone is searched for by its vector. */
async function cardsNear(blocked: BlockedWording, memory: SearchableMemory): Promise<Card[]> {
  const { embedder, multilingual, embedPassages, rerank } = memory.models;
  const probe = blocked.claim ? undefined : vectorOfWording(blocked, { embedder, multilingual, vectors: new Map() });
  const models = probe
    ? { embedder, multilingual, embedPassages, rerank, embedQuery: async () => probe }
    : memory.models;
  const text = `${labelIn(blocked)} ${blocked.claim?.value ?? ''}`;
  return (await recall({ text, without: ['rerank', 'time', 'spelling'] }, { ...memory, models })).cards;
}

/** `owners` are ids of marks, or of sources. A source's own passages are not listed. */
export async function coverageOf(
  owners: string[],
  neverShare: NeverShare,
  facts: Fact[],
  memory: SearchableMemory,
): Promise<Coverage> {
  const blockedWordings = (await neverShare.blocklist()).blockedWordings.filter((blocked) =>
    blocked.owners.some((id) => owners.includes(id)),
  );
  const searched = blockedWordings.toSorted((a, b) => Number(b.isWide) - Number(a.isWide)).slice(0, wordingsSearched);
  const cards = (await Promise.all(searched.map((blocked) => cardsNear(blocked, memory)))).flat();
  const single = cards.flatMap((card) => card.matches.map((match): Card => ({ ...card, matches: [match] })));
  const passages = [...new Map(single.map((card) => [card.sourceId + card.matches[0].text, card])).values()].filter(
    ({ sourceId }) => !owners.includes(sourceId),
  );
  const current = facts.filter(({ status }) => status === 'current');
  const items = [...current.map(factItem), ...passages.map((card) => quoteItem(card, card.matches[0]))];
  const verdicts = await neverShare.judge(items, { blockedWordings, isComplete: true });
  const isCovered = (at: number): boolean => verdicts[at] !== undefined && verdicts[at] !== 'unchecked';
  return {
    facts: current.filter((_, at) => isCovered(at)),
    passages: passages.filter((_, at) => isCovered(current.length + at)),
    isUnchecked: verdicts.includes('unchecked'),
  };
}
