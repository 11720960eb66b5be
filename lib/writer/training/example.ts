import type { Item } from '../../core/item';
import { hashOf } from '../../core/text/hash';
import type { WriterTask } from '../prompts';

export type ExampleReply = { reasoning: string; text: string };

/** The words of a note that a reply has to convey. */
export type NoteEvidence = { note: Item; words: string };

export type TrainingExample = {
  kind: 'answer' | 'unknown' | 'rewrite' | 'critique' | 'outdated' | 'corrected' | 'confirmed' | 'suggestions';
  task: Extract<WriterTask, { kind: 'answer' | 'rewrite' | 'critique' }>;
  /** In the order in which the prompt numbers them. */
  notes: Item[];
  grounds: NoteEvidence[];
  /** Other memory content that the task reveals, and that must be released with it. */
  behind: Item[];
  reply: ExampleReply;
  /** A worse reply, which makes the example a preference pair. */
  rejected?: ExampleReply;
  /** The writer's wording of the reply's text. */
  varied?: string;
};

export const exampleItemsOf = ({ notes, behind }: TrainingExample): Item[] => [...notes, ...behind];

/** Choices follow from a seed, so the same memory gives the same set. */
export function seededChoice<Option>(options: readonly Option[], seed: string): Option {
  return options[(hashOf(seed) >>> 8) % options.length] as Option;
}

export function shuffled<Each>(all: Each[], seed: string): Each[] {
  const placed = all.map((each, at) => ({ each, place: hashOf(seed, hashOf(`${at}`)) }));
  return placed.sort((a, b) => a.place - b.place).map(({ each }) => each);
}

export const cite = (note: Item, notes: Item[]): string => `[${notes.indexOf(note) + 1}]`;

/** Quotes the evidence from the notes, as the start of a reply's reasoning. */
export function evidenceOf(grounds: NoteEvidence[], notes: Item[]): string {
  const told = ({ note, words }: NoteEvidence): string =>
    `Note ${cite(note, notes)} says: “${note.quote ? words : `${note.label}: ${note.text}`}”`;
  return grounds.map(told).join('\n');
}

export const noteEvidenceOf = (note: Item): NoteEvidence => ({ note, words: note.text });
