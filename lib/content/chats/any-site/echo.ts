import { wordingOf } from '../../../core/text/wording';
import { parentOf } from '../scroller';
import { elementShapeOf, type Piece, tagsOf } from './page-text';

/** Pieces `start` up to `end` show a sent message. `isLabelled`: its line opens with a name, as in "You: hello". */
export type Echo = { start: number; end: number; first: Piece; isLabelled: boolean };

/** How to find one echo again after the page has been redrawn. */
export type Bookmark = { node: Text; shape: string; ordinal: { alike: number; all: number }; context: string };

/** A site may fold a long message after this much. */
const foldedLength = 100;
/** Buttons may stand left of the chat box, but under the messages still. */
const sidebarGapPx = 100;
const label = /^[^:：\n]{1,24}[:：]\s*/;

export const withoutLabel = (text: string): string => text.replace(label, '');

function echoAt(pieces: Piece[], start: number, wanted: string): Echo | undefined {
  const first = pieces[start] as Piece;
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
function echoesOf(pieces: Piece[], prompt: string): Echo[] {
  const wanted = wordingOf(prompt);
  return pieces.flatMap((_, start) => echoAt(pieces, start, wanted) ?? []);
}

/** Counts the ancestors that a piece shares with the chat box, so that a chat's title in a sidebar ranks low. */
function nearness({ path }: Piece, composer: Element): number {
  const around = new Set<Element>();
  for (let element = parentOf(composer); element; element = parentOf(element)) around.add(element);
  const isTitle = path.some((element) => element.matches('header, a[href]') && !around.has(element));
  const isInList = path.some(
    (element) => !around.has(element) && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  return path.filter((element) => around.has(element)).length + (isInList ? 0.5 : 0) - (isTitle ? 100 : 0);
}

/** Some sites list an unsent draft in their sidebar. */
function isListedDraft({ block }: Piece, composer: Element): boolean {
  const box = composer.getBoundingClientRect();
  const isBeside = box.width > 0 && block.getBoundingClientRect().right < box.left - sidebarGapPx;
  return isBeside || /^\W*draft\W*:/i.test(block.textContent);
}

/** The echo of the message that was sent after the page showed `before`. */
export function newEcho(before: Piece[], now: Piece[], prompt: string, composer: Element): Echo | undefined {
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

function contextOf(pieces: Piece[], { start }: Echo): string {
  return pieces.slice(0, start).findLast(({ text }) => text.length > 30)?.wording ?? '';
}

export function bookmarkOf(pieces: Piece[], prompt: string, echo: Echo): Bookmark {
  const shape = elementShapeOf(echo.first);
  const earlier = echoesOf(pieces, prompt).filter(({ start }) => start < echo.start);
  const ordinal = { alike: earlier.filter(({ first }) => elementShapeOf(first) === shape).length, all: earlier.length };
  return { node: echo.first.node, shape, ordinal, context: contextOf(pieces, echo) };
}

/** `isSure` is false where it might be the same words at another place. */
export function findEcho(pieces: Piece[], prompt: string, mark: Bookmark): (Echo & { isSure: boolean }) | undefined {
  const echoes = echoesOf(pieces, prompt);
  const same = echoes.find(({ first }) => first.node === mark.node);
  const alike = echoes.filter(({ first }) => elementShapeOf(first) === mark.shape);
  const candidates = alike.length ? alike : echoes;
  const inContext = candidates.filter((echo) => contextOf(pieces, echo) === mark.context);
  const likeliest = inContext.length === 1 ? inContext[0] : undefined;
  const echo =
    same ?? likeliest ?? candidates[alike.length ? mark.ordinal.alike : mark.ordinal.all] ?? candidates.at(-1);
  return echo && { ...echo, isSure: echo === same || inContext.includes(echo) };
}
