import type { Statement } from '../../core/fact';
import { digest } from '../../core/fact-meaning/meaning';
import type { EnglishReader } from '../../core/model-calls';
import type { Source, Turn } from '../../core/source';
import type { Derivation } from '../sources/derived';
import { readTurn } from './read/turn';

/** `digest` changes with anything that would change the reading, so a turn is read once only. */
type ReadTurn = { id: string; digest: number; statements: Statement[]; inRole: boolean };

/** What the user said of themselves in one source. */
export type Statements = {
  /** The source's digest, which orders things said at the same time alike on every device. */
  origin: string;
  turns: ReadTurn[];
};

async function read(
  { id, at, text }: Turn,
  wasInRole: boolean,
  before: ReadTurn | undefined,
  reader: EnglishReader,
): Promise<ReadTurn> {
  const key = digest(`${at} ${wasInRole} ${text}`);
  if (before?.digest === key) return before;
  const { assertions, inRole } = await readTurn(text, at, wasInRole, reader);
  return { id, digest: key, inRole, statements: assertions.map((assertion) => ({ ...assertion, turnId: id, at })) };
}

async function derive(source: Source, earlier: Statements | undefined, reader: EnglishReader): Promise<Statements> {
  const known = new Map(earlier?.turns.map((turn) => [turn.id, turn]));
  const turns: ReadTurn[] = [];
  for (const turn of source.turns.filter(({ author }) => author === 'self')) {
    const before = known.get(turn.id);
    // What is left of a shortened turn lacks the sentences that told "it" from "she", and pasted text from the user's.
    if (before && source.shortened && turn.at < source.shortened.at)
      turns.push({ ...before, statements: before.statements.filter(({ quote }) => turn.text.includes(quote)) });
    else turns.push(await read(turn, turns.at(-1)?.inRole ?? false, before, reader));
  }
  return { origin: source.digest, turns };
}

export function statementsDerivation(reader: EnglishReader): Derivation<Statements> {
  return {
    table: 'statements',
    version: 4,
    appliesTo: ({ kind }) => kind === 'chat' || kind === 'note',
    derive: (source, earlier) => derive(source, earlier, reader),
  };
}
