import type { Statement } from '../../core/fact';
import type { EnglishReader } from '../../core/model-calls';
import type { Source, Turn } from '../../core/source';
import { longHashOf } from '../../core/text/hash';
import type { Derivation } from '../sources/derived-values';
import { readTurn } from './read/turn';

/** `digest` covers everything that affects the result, so an unchanged turn is not read again. */
type ReadTurn = { id: string; digest: number; statements: Statement[]; inRole: boolean };

/** What the user said of themselves in one source. */
export type Statements = {
  /** The source's digest. It breaks ties between equal times in the same way on every device. */
  origin: string;
  turns: ReadTurn[];
};

async function read(
  { id, at, text }: Turn,
  wasInRole: boolean,
  before: ReadTurn | undefined,
  reader: EnglishReader,
): Promise<ReadTurn> {
  const key = longHashOf(`${at} ${wasInRole} ${text}`);
  if (before?.digest === key) return before;
  const { assertions, inRole } = await readTurn(text, at, wasInRole, reader);
  return { id, digest: key, inRole, statements: assertions.map((assertion) => ({ ...assertion, turnId: id, at })) };
}

async function derive(source: Source, earlier: Statements | undefined, reader: EnglishReader): Promise<Statements> {
  const known = new Map(earlier?.turns.map((turn) => [turn.id, turn]));
  const turns: ReadTurn[] = [];
  for (const turn of source.turns.filter(({ author }) => author === 'self')) {
    const before = known.get(turn.id);
    // Keep the earlier result: a shortened turn lacks the context needed to resolve pronouns and to recognise pasted
    // text.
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
