import type { SourceKind } from '../../lib/core/capture';
import type { MatchReason } from '../../lib/core/card';
import type { Turn } from '../../lib/core/source';
import { assistantNameAt } from '../../lib/sites/conversation';

export const kindNames: Record<SourceKind, string> = {
  page: 'Page',
  selection: 'Selection',
  link: 'Link',
  document: 'Document',
  chat: 'Chat',
  note: 'Note',
};

export function titleOf({ title, kind }: { title: string; kind: SourceKind }): string {
  return title.trim() || kindNames[kind];
}

export function speakerOf({ author, speaker }: Pick<Turn, 'author' | 'speaker'>, url: string | undefined): string {
  if (author === 'self') return 'You';
  return speaker ?? (author === 'assistant' ? (assistantNameAt(url) ?? 'Assistant') : 'Someone else');
}

const reasonNames: Record<MatchReason, string> = {
  words: 'Matches words',
  meaning: 'Matches meaning',
  title: 'Matches title',
  nearby: 'Next to a match',
};

export function whyItMatched(reasons: MatchReason[]): string {
  if (reasons.includes('words') && reasons.includes('meaning')) return 'Words and meaning';
  return reasons[0] ? reasonNames[reasons[0]] : '';
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
