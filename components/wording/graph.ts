import { slots } from '../../lib/core/slots';
import type { Citation, FeelingMood, MapEdge, MapNode } from '../../lib/protocol/engine/types';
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

export const moods: Record<FeelingMood, string> = {
  likes: 'You liked it',
  dislikes: 'You disliked it',
  excited: 'You were excited',
  worried: 'You were worried',
  frustrated: 'You were frustrated',
};

export function relationOf({ slot, negative, isPast }: NonNullable<MapEdge['fact']>): string {
  const { graph, label } = slots[slot];
  const relation = graph ? graph.relation : label;
  return `${isPast ? 'former ' : ''}${negative ? 'dislikes' : relation}`;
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
