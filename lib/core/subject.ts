import { hashOf } from './text/hash';

/** A `name` is an entity whose kind nothing tells. */
export const subjectKinds = ['concept', 'name', 'person', 'place', 'organisation', 'project'] as const;
export type SubjectKind = (typeof subjectKinds)[number];

/** An entity or a concept. */
export type Subject = { id: number; name: string; kind: SubjectKind };

/** What spellings of one name share: no case, accents, hyphens or English plural. */
export function subjectKeyOf(name: string): string {
  const lower = name.toLowerCase();
  const plain = /^[a-z ]*$/.test(lower)
    ? lower
    : lower
        .normalize('NFKD')
        .replace(/[\u0300-\u036f.'’]/g, '')
        .replaceAll('-', ' ');
  if (plain.length < 4 || !plain.endsWith('s') || /(?:[sui]s|news)$/.test(plain)) return plain.replace(/ie$/, 'y');
  return plain.replace(/ies$/, 'y').replace(/(?<=[cs]h|x|ss|to)es$|s$/, '');
}

/** A hash, so that the user's edits can refer to a subject without holding its name. It is never zero. */
export const subjectId = (name: string): number => hashOf(subjectKeyOf(name)) >> 1 || 1;
