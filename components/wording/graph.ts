import type { Slot } from '../../lib/memory/facts/slots';
import type { MapEdge, MapNode } from '../../lib/memory/graph/neighbourhood';
import type { Mood } from '../../lib/memory/graph/read/feelings';
import type { Citation } from '../../lib/memory/review/details';
import { fullDate } from './dates';
import { titleOf } from './phrases';

export const nodeKinds: Record<MapNode['kind'], string> = {
  topic: 'Topic',
  'project-topic': 'Project',
  self: 'What you have said of yourself',
  concept: 'Subject',
  name: 'Name',
  person: 'Person',
  place: 'Place',
  organisation: 'Organisation',
  project: 'Project',
};

export const moods: Record<Mood, string> = {
  likes: 'You liked it',
  dislikes: 'You disliked it',
  excited: 'You were excited',
  worried: 'You were worried',
  frustrated: 'You were frustrated',
};

const relations: Partial<Record<Slot, string>> = {
  name: 'name',
  city: 'home',
  region: 'home',
  country: 'home',
  origin: 'origin',
  employer: 'workplace',
  relation: 'family or friend',
  possession: 'belonging',
  taste: 'likes',
};

export function relationOf({ slot, negative, isPast }: NonNullable<MapEdge['fact']>): string {
  return `${isPast ? 'former ' : ''}${negative ? 'dislikes' : (relations[slot] ?? slot)}`;
}

/** A numbered list in plain text, a line for each source. */
export function citationList(citations: Citation[]): string {
  return citations
    .map(({ url, site, at, ...source }, place) => {
      const parts = [
        `“${titleOf(source).replace(/\s+/g, ' ')}”`,
        site,
        url,
        `${source.kind === 'note' ? 'written' : 'accessed'} ${fullDate(at)}`,
      ];
      return `${place + 1}. ${parts.filter(Boolean).join(', ')}.`;
    })
    .join('\n');
}
