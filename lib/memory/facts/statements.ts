import type { Derivation } from '../derived';
import type { Source } from '../source';
import type { Statement } from './fact';
import { digest } from './meaning';
import { readTurn } from './read/turn';

/** What the user said of themselves in one source. */
export type Statements = {
  /** The source's digest, which orders things said at the same time alike on every device. */
  origin: string;
  /** The user's turns, each known by a digest so that it is read once only. */
  turns: { digest: number; statements: Statement[]; inRole: boolean }[];
};

async function derive(source: Source, earlier: Statements | undefined): Promise<Statements> {
  const known = new Map(earlier?.turns.map((turn) => [turn.digest, turn]));
  const turns: Statements['turns'] = [];
  for (const { id, at, text } of source.turns.filter(({ author }) => author === 'self')) {
    const wasInRole = turns.at(-1)?.inRole ?? false;
    const key = digest(`${id} ${at} ${wasInRole} ${text}`);
    const read = async (): Promise<Statements['turns'][number]> => {
      const { assertions, inRole } = await readTurn(text, at, wasInRole);
      return { digest: key, inRole, statements: assertions.map((assertion) => ({ ...assertion, turnId: id, at })) };
    };
    turns.push(known.get(key) ?? (await read()));
  }
  return { origin: source.digest, turns };
}

export const statementsDerivation: Derivation<Statements> = {
  table: 'statements',
  version: 1,
  appliesTo: ({ kind }) => kind === 'chat' || kind === 'note',
  derive,
};
