import type { ProposedNote } from '../item';

export type ExportedMessage = {
  id?: string;
  author: 'self' | 'assistant';
  text: string;
  at?: number;
  /** The names of its files. They stand in for the text of a message that has none. */
  attached?: (string | undefined)[];
};

/** A conversation as read from an export: the branch that the user last saw, in order, blank messages included. */
export type ExportedChat = {
  type: 'chat';
  site: string;
  id?: string;
  url?: string;
  title?: string;
  messages: ExportedMessage[];
  createdAt?: number;
  updatedAt?: number;
  offTheRecord?: boolean;
};

/** An export format with one JSON object for each conversation. `read` throws if the object is malformed. */
export type JsonFormat = {
  recognises(record: Record<string, unknown>): boolean;
  read(record: Record<string, unknown>): (ExportedChat | (Omit<ProposedNote, 'at'> & { at?: number }))[];
};

const authors = new Map<string, ExportedMessage['author']>([
  ['user', 'self'],
  ['human', 'self'],
  ['assistant', 'assistant'],
  ['model', 'assistant'],
  ['ai', 'assistant'],
]);

/** Undefined for a system or tool message. */
export const authorOf = (role: string | undefined): ExportedMessage['author'] | undefined =>
  authors.get(role?.trim().toLowerCase() ?? '');

/** For formats with only two sides: an unknown sender counts as the assistant, never as the user. */
export const sideOf = (sender: string | undefined): ExportedMessage['author'] => authorOf(sender) ?? 'assistant';
