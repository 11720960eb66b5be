import type { ImportOffer } from '../item';

export type ExportedMessage = {
  id?: string;
  author: 'self' | 'assistant';
  text: string;
  at?: number;
  /** The names of its files. They stand in for the text of a message that has none. */
  attached?: (string | undefined)[];
};

/** A conversation as a format reads it: the messages that the user last saw, in order, blank ones included. */
export type Chat = {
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

/** A format with one JSON object for each conversation. `read` throws if the object does not hold together. */
export type JsonFormat = {
  recognises(record: Record<string, unknown>): boolean;
  read(record: Record<string, unknown>): (Chat | (Omit<ImportOffer, 'at'> & { at?: number }))[];
};

const authors = new Map<string, ExportedMessage['author']>([
  ['user', 'self'],
  ['human', 'self'],
  ['assistant', 'assistant'],
  ['model', 'assistant'],
  ['ai', 'assistant'],
]);

/** Nothing, for a system or tool message. */
export const authorOf = (role: string | undefined): ExportedMessage['author'] | undefined =>
  authors.get(role?.trim().toLowerCase() ?? '');

/** Where a format has two sides only, a sender under a new name is kept, and never taken for the user. */
export const sideOf = (sender: string | undefined): ExportedMessage['author'] => authorOf(sender) ?? 'assistant';
