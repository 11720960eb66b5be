import type { CapturedTurn } from '../../core/capture';
import { wordingOf } from '../../core/text/wording';

/** The user's last attempt to send. `isEdit`: it came from another box than the chat's own. */
export type LastSend = { text: string; at: number; isEdit: boolean };

/** A site may show a long message in part, or with its attachments' names. */
const comparedLength = 100;

/** Where the run shows the message that was sent, or −1. Only its last prompt can be that. */
export function placeOfSent(turns: CapturedTurn[], send: LastSend | undefined): number {
  const at = turns.findLastIndex(({ author }) => author !== 'assistant');
  const [shown = '', sent = ''] = [turns[at]?.text, send?.text].map((text) => text && wordingOf(text.slice(0, 20_000)));
  const isSame = sent.length < comparedLength ? shown.endsWith(sent) : shown.includes(sent.slice(0, comparedLength));
  return sent && isSame ? at : -1;
}
