import type { Capture, CapturedTurn } from '../../core/capture';
import { captureLimits } from '../../core/capture-limits';
import { shortDigest } from '../digest';
import { type ImportItem, skipped } from '../item';
import { groupToFit, splitToFit, titleOfPart } from '../parts';
import type { ExportedChat, ExportedMessage } from './chat';

const hasText = ({ text }: { text: string }): boolean => /\S/.test(text);

function textOf(message: ExportedMessage): string {
  if (hasText(message)) return message.text.trim();
  return (message.attached ?? []).map((name) => (name ? `[Attachment: ${name}]` : '[Attachment]')).join('\n');
}

/**
 * A message without a time takes that of the one before it, or else the chat's creation time, or else the first time in
 * the chat.
 */
function turnsOf({ messages, createdAt, updatedAt }: ExportedChat): CapturedTurn[] {
  const taken = new Set<string>();
  let at = createdAt ?? messages.find((message) => message.at)?.at ?? updatedAt;
  return messages.flatMap((message, position) => {
    at = message.at ?? at;
    const id = message.id && !taken.has(message.id) ? message.id : `turn-${position}`;
    taken.add(id);
    return splitToFit(textOf(message))
      .map((text, piece) => ({ id: piece === 0 ? id : `${id}:${piece + 1}`, author: message.author, text, at }))
      .filter(hasText);
  });
}

/**
 * An id for a chat whose export has none, from its first message. It stays the same as the chat grows, and whether or
 * not the export gives fractions of a second.
 */
function idFromOpening([first, second]: CapturedTurn[]): Promise<string> {
  const words = (turn?: CapturedTurn): string | undefined => turn?.text.normalize().replace(/\s+/g, ' ');
  return shortDigest(words(first), first?.at ? Math.floor(first.at / 1000) : words(second));
}

/** `undatedAt` dates a conversation whose export has no times at all. */
export async function chatItem(chat: ExportedChat, undatedAt: number): Promise<ImportItem> {
  if (!chat.messages.some(hasText))
    return skipped('empty', titleOfPart(chat.title ?? ''), 'The export holds no text for the conversation.');
  const turns = turnsOf(chat);
  const title = chat.title?.trim() || (turns[0]?.text ?? '').trim().slice(0, 1_000).replace(/\n.*/s, '');
  const conversation = `${chat.site}:${chat.id ?? (await idFromOpening(turns))}`;
  const lastSaid = chat.messages.reduce((last, { at = 0 }) => Math.max(last, at), 0);
  const at = lastSaid || (chat.updatedAt ?? chat.createdAt ?? undatedAt);
  const captures = groupToFit(turns, captureLimits.turns, ({ text }) => text.length).map(
    (run, part): Capture => ({
      kind: 'chat',
      conversation: part === 0 ? conversation : `${conversation}:part-${part + 1}`,
      hasNoId: chat.id === undefined || undefined,
      url: chat.url,
      title: titleOfPart(title, part),
      turns: run,
      whole: true,
      at,
    }),
  );
  return { type: 'memorable', name: titleOfPart(title), captures, offTheRecord: chat.offTheRecord };
}
