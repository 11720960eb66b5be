import type { TextSpan } from './box-text';

/** Editors turn white space into markup in their own ways, and pad it with invisible marks, so neither is compared. */
export const withoutSpace = (text: string): string => text.replace(/[\s\u200b\u2060]/g, '');

export const hasSameWords = (first: string, second: string): boolean => withoutSpace(first) === withoutSpace(second);

/** The stretch of `longer` that `shorter` lacks, if they differ in nothing else. */
export function additionTo(shorter: string, longer: string): TextSpan | undefined {
  const [few, many] = [withoutSpace(shorter), withoutSpace(longer)];
  let head = 0;
  while (head < few.length && few[head] === many[head]) head++;
  if (many.length <= few.length || !many.endsWith(few.slice(head))) return undefined;
  const tail = few.length - head;
  // White space beside the addition belongs to it, except for what `shorter` has at that place.
  const [first, last] = [offsetAfter(shorter, head), offsetAfter(shorter, head + 1) - 1];
  const gap = tail > 0 ? shorter.slice(first, last) : shorter.slice(first);
  let start = offsetAfter(longer, head);
  let end = tail > 0 ? offsetAfter(longer, many.length - tail + 1) - 1 : longer.length;
  let left = gap.length;
  for (; left > 0 && !withoutSpace(longer.charAt(start)); left--) start++;
  for (; left > 0 && !withoutSpace(longer.charAt(end - 1)); left--) end--;
  return { start, end };
}

/** The offset that follows the first `count` characters that are not white space. */
function offsetAfter(text: string, count: number): number {
  let at = 0;
  for (let left = count; left > 0 && at < text.length; at++) left -= withoutSpace(text.charAt(at)).length;
  return at;
}

/** Whether `after` has every character of `kept`, in order, whatever stands between them. */
export function stillHolds(after: string, kept: string): boolean {
  let at = 0;
  for (const character of withoutSpace(kept)) {
    at = after.indexOf(character, at) + character.length;
    if (at < character.length) return false;
  }
  return true;
}

/** Whether `after` still has `kept`, without borrowing letters from `text`. */
export function keepsDraft(after: string, kept: string, text: string): boolean {
  const rest = (whole: string): string => withoutSpace(whole).replaceAll(withoutSpace(text), '');
  return isInsertedOnce(after, kept, text) || stillHolds(rest(after), rest(kept));
}

/** Whether `after` is `kept` with `text` put in once, at any one place. */
export function isInsertedOnce(after: string, kept: string, text: string): boolean {
  const [whole, own, added] = [withoutSpace(after), withoutSpace(kept), withoutSpace(text)];
  if (whole.length !== own.length + added.length) return false;
  let [head, tail] = [0, 0];
  while (head < own.length && own[head] === whole[head]) head++;
  while (tail < own.length && own.at(-1 - tail) === whole.at(-1 - tail)) tail++;
  const at = whole.indexOf(added, own.length - tail);
  return at >= 0 && at <= head;
}

/** The same, where the user has gone on typing. */
export function isInsertedAmongTyping(after: string, kept: string, text: string): boolean {
  const timesIn = (whole: string): number => withoutSpace(whole).split(withoutSpace(text)).length;
  const hasRoomForBoth = withoutSpace(after).length >= withoutSpace(kept + text).length;
  return hasRoomForBoth && timesIn(after) === timesIn(kept) + 1 && stillHolds(after, kept);
}
