import { wordingOf } from '../../../core/text/wording';
import { parentOf } from '../scroller';
import { elementShapeOf, type TextPiece, tagsOf } from './page-text';

/**
 * An echo is the place where the page shows a message that the user sent: pieces `start` up to `end`. `isLabelled`: its
 * line opens with a name, as in "You: hello".
 */
export type PromptEcho = { start: number; end: number; first: TextPiece; isLabelled: boolean };

/** How to find one echo again after the page has been redrawn. */
export type EchoBookmark = { node: Text; shape: string; ordinal: { alike: number; all: number }; textBefore: string };

/** A site may fold a long message after this much. */
const foldedLength = 100;
/** Buttons may stand left of the chat box, but under the messages still. */
const sidebarGapPx = 100;
const label = /^[^:：\n]{1,24}[:：]\s*/;

export const withoutLabel = (text: string): string => text.replace(label, '');

function echoAt(pieces: TextPiece[], start: number, wanted: string): PromptEcho | undefined {
  const first = pieces[start] as TextPiece;
  const isBare = wanted.startsWith(first.wording.replace(/(?:…|\.\.\.)$/, '') || first.wording);
  let text = isBare ? first.text : withoutLabel(first.text);
  if (!text) return undefined;
  let [end, matched] = [start, 0];
  for (; matched < wanted.length && end < pieces.length; end++, text = pieces[end]?.text ?? '') {
    const wording = wordingOf(text);
    const kept = wanted.startsWith(wording, matched) ? wording : wording.replace(/(?:…|\.\.\.)$/, '');
    if (kept && wanted.startsWith(kept, matched)) matched += kept.length;
    // Marks and a code block's language have no part in the wording.
    else if (end === start || (/[\p{L}\p{N}]/u.test(text) && !pieces[end + 1]?.block.closest('pre'))) break;
  }
  if (matched < Math.min(wanted.length, foldedLength)) return undefined;
  const before = pieces[start - 1];
  return { start, end, first, isLabelled: !isBare || (before?.block === first.block && label.test(before.text)) };
}

/** Every place where the page shows `prompt`. */
function echoesOf(pieces: TextPiece[], prompt: string): PromptEcho[] {
  const wanted = wordingOf(prompt);
  return pieces.flatMap((_, start) => echoAt(pieces, start, wanted) ?? []);
}

/**
 * How near a piece is to the chat box, by the ancestors that they share. A chat's title in a sidebar or header ranks
 * low.
 */
function nearness({ path }: TextPiece, composer: Element): number {
  const around = new Set<Element>();
  for (let element = parentOf(composer); element; element = parentOf(element)) around.add(element);
  const isTitle = path.some((element) => element.matches('header, a[href]') && !around.has(element));
  const isInList = path.some(
    (element) => !around.has(element) && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  return path.filter((element) => around.has(element)).length + (isInList ? 0.5 : 0) - (isTitle ? 100 : 0);
}

/** Some sites list an unsent draft in their sidebar. */
function isListedDraft({ block }: TextPiece, composer: Element): boolean {
  const box = composer.getBoundingClientRect();
  const isBeside = box.width > 0 && block.getBoundingClientRect().right < box.left - sidebarGapPx;
  return isBeside || /^\W*draft\W*:/i.test(block.textContent);
}

/** The echo of the message that was sent after the page showed `before`. */
export function newEcho(
  before: TextPiece[],
  now: TextPiece[],
  prompt: string,
  composer: Element,
): PromptEcho | undefined {
  const was = new Map(before.map(({ node, text }) => [node, text]));
  const [earlier, echoes] = [echoesOf(before, prompt), echoesOf(now, prompt)];
  const drawn = echoes.filter(({ first }) => was.get(first.node) !== first.text && !isListedDraft(first, composer));
  const best = Math.max(...drawn.map(({ first }) => nearness(first, composer)));
  const near = drawn.filter(({ first }) => nearness(first, composer) === best);
  const places = new Set(near.map(({ first }) => tagsOf(first)));
  const survivors = new Set(echoes.map(({ first }) => first.node));
  const redrawn = earlier.filter(({ first }) => !survivors.has(first.node) && places.has(tagsOf(first)));
  if (best < 0 || !redrawn.length) return best < 0 ? undefined : near[0];
  // Earlier echoes were redrawn too. A virtual list may have dropped some, but then its text has moved.
  const hasMoved = before.map(({ text }) => text).join() !== now.map(({ text }) => text).join();
  const wasLast = now.length - (near.at(-1)?.end ?? 0) === before.length - (earlier.at(-1)?.end ?? 0);
  return near[redrawn.length] ?? (hasMoved && !wasLast ? near.at(-1) : undefined);
}

function textBefore(pieces: TextPiece[], { start }: PromptEcho): string {
  return pieces.slice(0, start).findLast(({ text }) => text.length > 30)?.wording ?? '';
}

export function bookmarkOf(pieces: TextPiece[], prompt: string, echo: PromptEcho): EchoBookmark {
  const shape = elementShapeOf(echo.first);
  const earlier = echoesOf(pieces, prompt).filter(({ start }) => start < echo.start);
  const ordinal = { alike: earlier.filter(({ first }) => elementShapeOf(first) === shape).length, all: earlier.length };
  return { node: echo.first.node, shape, ordinal, textBefore: textBefore(pieces, echo) };
}

/** `isSure` is false where it might be the same words at another place. */
export function findEcho(
  pieces: TextPiece[],
  prompt: string,
  mark: EchoBookmark,
): (PromptEcho & { isSure: boolean }) | undefined {
  const echoes = echoesOf(pieces, prompt);
  const same = echoes.find(({ first }) => first.node === mark.node);
  const alike = echoes.filter(({ first }) => elementShapeOf(first) === mark.shape);
  const candidates = alike.length ? alike : echoes;
  const afterSameText = candidates.filter((echo) => textBefore(pieces, echo) === mark.textBefore);
  const likeliest = afterSameText.length === 1 ? afterSameText[0] : undefined;
  const echo =
    same ?? likeliest ?? candidates[alike.length ? mark.ordinal.alike : mark.ordinal.all] ?? candidates.at(-1);
  return echo && { ...echo, isSure: echo === same || afterSameText.includes(echo) };
}
