import type { Slot } from '../../lib/core/slots';
import type { Citation, MapEdge, MapNode, Mood } from '../../lib/protocol/engine/types';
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

/** One line of plain text. */
export function citationLine({ url, site, at, ...source }: Citation): string {
  const parts = [
    `“${titleOf(source).replace(/\s+/g, ' ')}”`,
    site,
    url,
    `${source.kind === 'note' ? 'written' : 'accessed'} ${fullDate(at)}`,
  ];
  return parts.filter(Boolean).join(', ');
}
