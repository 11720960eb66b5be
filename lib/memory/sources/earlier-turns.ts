import type { EarlierTurns, Source, Turn } from '../../core/source';
import { wordingOf } from '../../core/text/wording';
import type { MergedTurns } from './merge-turns';

export type ChatText = Pick<Source, 'turns' | 'earlier'>;

const sayingOf = ({ author, text }: Turn): string => `${author} ${wordingOf(text)}`;

/** Identifies a turn by its words, and a short one by its id too, since "yes" may occur in several places. */
const keyOf = (turn: Turn): string => (turn.text.length < 24 ? `${turn.id} ${sayingOf(turn)}` : sayingOf(turn));

/** Only the wanted turns of each version, and no version that is left without any. */
export function keepEarlier(earlier: EarlierTurns[] = [], isWanted: (turn: Turn) => boolean): Source['earlier'] {
  const kept = earlier
    .map(({ at, turns }) => ({ at, turns: turns.filter(isWanted) }))
    .filter(({ turns }) => turns.length);
  return kept.length > 0 ? kept : undefined;
}

/**
 * Keeps each replaced turn once, and none that is in the chat again. A turn that has returned gets its original date
 * back.
 */
export function dedupeEarlierTurns(turns: Turn[], earlier: EarlierTurns[]): ChatText {
  if (earlier.length === 0) return { turns, earlier: undefined };
  const inOrder = earlier.toSorted((a, b) => a.at - b.at);
  const dates = new Map(
    inOrder.flatMap((version) => version.turns.map((turn) => [`${turn.id} ${sayingOf(turn)}`, turn.at])),
  );
  const taken = new Set(turns.map(keyOf));
  return {
    turns: turns.map((turn) => ({
      ...turn,
      at: Math.min(turn.at, dates.get(`${turn.id} ${sayingOf(turn)}`) ?? turn.at),
    })),
    earlier: keepEarlier(inOrder, (turn) => !taken.has(keyOf(turn)) && Boolean(taken.add(keyOf(turn)))),
  };
}

/** The chat after a merge at `at`. What that replaced becomes an earlier version. */
export function withReplaced({ turns, replaced }: MergedTurns, earlier: EarlierTurns[] = [], at: number): ChatText {
  const version = replaced.map((turn) => ({ ...turn, gapBefore: undefined, gapAfter: undefined }));
  return dedupeEarlierTurns(turns, version.length > 0 ? [...earlier, { at, turns: version }] : earlier);
}
