import type { CapturedTurn } from '../capture';
import { hashOf } from '../text/hash';
import { wordingOf } from '../text/wording';
import { isRowNumber } from './turn-ids';

/** A turn, stored or captured. */
export type PrintableTurn = Pick<CapturedTurn, 'id' | 'author' | 'text' | 'gapBefore'>;

/** A shorter prompt, such as "yes", is recognised only together with its answer. */
const distinctLength = 24;
/** An export and a page agree on how a turn begins, and may differ later. */
const [promptOpening, answerOpening, pairedOpening] = [200, 80, 40];

const openingOf = ({ author, text }: PrintableTurn): string =>
  wordingOf(text.slice(0, 2_000)).slice(0, author === 'assistant' ? answerOpening : promptOpening);

/** The print of a turn's id. None for ids made from a row number or from text, which other turns may get later. */
const idPrints = ({ id }: PrintableTurn): number[] =>
  isRowNumber(id) || id.startsWith('said-') ? [] : [hashOf(`id ${id}`)];

function wordPrints(
  turn: PrintableTurn,
  next: PrintableTurn | undefined,
): Record<'alone' | 'unanswered', number> & { answered?: number } {
  const opening = openingOf(turn);
  const isAnswer = next?.author === 'assistant' && !next.gapBefore;
  return {
    alone: hashOf(`${turn.author === 'assistant'} ${opening}`),
    unanswered: hashOf(`unanswered ${opening}`),
    answered: isAnswer ? hashOf(`answered ${opening} ${openingOf(next).slice(0, pairedOpening)}`) : undefined,
  };
}

/**
 * Hashes ("prints") of the ids and opening words of the wanted turns, by which they are recognised when captured again.
 */
export function printsOf<Turn extends PrintableTurn>(
  turns: Turn[],
  isWanted: (turn: Turn) => boolean = () => true,
): number[] {
  return turns.flatMap((turn, at) => {
    if (!isWanted(turn)) return [];
    const { alone, unanswered, answered } = wordPrints(turn, turns[at + 1]);
    if (openingOf(turn).length >= distinctLength) return [...idPrints(turn), alone];
    if (turn.author === 'assistant') return idPrints(turn);
    return [...idPrints(turn), ...(answered === undefined ? [alone] : [answered, unanswered])];
  });
}

/** For each turn of a run, the prints under which it may have been noted. */
export function printsToLookUp(turns: PrintableTurn[]): { byId: number[]; byWords: number[] }[] {
  return turns.map((turn, at) => {
    const { alone, unanswered, answered } = wordPrints(turn, turns[at + 1]);
    return { byId: idPrints(turn), byWords: turn.author === 'assistant' ? [alone] : [alone, answered ?? unanswered] };
  });
}

export const printOfReport = (pages: string[]): number => hashOf(wordingOf(pages.join('')));
