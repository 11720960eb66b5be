import type { SourceKind } from '../../lib/core/capture';
import type { Merit } from '../../lib/protocol/engine/types';

const merits: Record<Merit, string> = {
  pinned: 'you pinned it',
  saved: 'you saved it yourself',
  asked: 'you asked for it to be remembered',
  personal: 'it says something about you',
  detailed: 'it is rich in detail',
  novel: 'it was new to your memory',
  relevant: 'it is close to your interests',
  close: 'you read it closely',
  revisited: 'it came up again',
  used: 'you have used it',
};

export function whyItWasKept(found: Merit[], kind: SourceKind): string {
  if (found.length > 0) return `Kept because ${new Intl.ListFormat('en').format(found.map((merit) => merits[merit]))}.`;
  const how = kind === 'chat' ? 'it is part of a chat you held' : kind === 'link' ? 'you imported it' : 'you read it';
  return `Kept because ${how}. Nothing marks it as important yet.`;
}
