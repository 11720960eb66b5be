import { type Fact, self } from '../../../lib/core/fact';
import { type ClaimWording, meaningOf } from '../../../lib/core/fact-meaning/meaning';
import { ProfileFold } from '../../../lib/memory/facts/fold';
import { englishReader } from '../../../lib/memory/facts/read/english/reader';
import { readTurn } from '../../../lib/memory/facts/read/turn';
import { type Figures, meansOf } from '../../eval/set';
import { linesOf } from './examples';

const saidAt = Date.UTC(2026, 0, 5);

async function factsAfter(turns: string[]): Promise<Fact[]> {
  const said: ClaimWording[] = [];
  let inRole = false;
  for (const [at, turn] of turns.entries()) {
    const reading = await readTurn(turn, saidAt, inRole, englishReader);
    inRole = reading.inRole;
    said.push(...reading.assertions.map((assertion) => ({ ...assertion, at, meaning: meaningOf(assertion) })));
  }
  return new ProfileFold(said, []).facts().filter(({ subject, status }) => subject === self && status === 'current');
}

/** How the shipped reader does on a file of phrasings, and the lines that it gets wrong. */
export async function measurePhrasings(file: string): Promise<{ figures: Figures; misses: string[] }> {
  const rows: [string, boolean][] = [];
  const misses: string[] = [];
  for (const line of linesOf(file)) {
    const [turns = '', expected = ''] = line.split(' => ');
    const facts = await factsAfter(turns.split(' || '));
    const results = expected.split('; ').flatMap((expectation): [string, boolean][] => {
      const [, slot, words = ''] = /^(?:-|(\w+):)(.+)$/.exec(expectation) ?? [];
      const held = facts.filter(({ value }) => value.toLowerCase().includes(words));
      if (!slot) return [['clean', held.length === 0]];
      const found = held.filter(({ negative = false }) => negative === (slot === 'dislike'));
      return [
        ['found', found.length > 0],
        ['in its slot', found.some((fact) => fact.negative || fact.slot === slot)],
      ];
    });
    rows.push(...results);
    if (results.some(([, isRight]) => !isRight))
      misses.push(`${line} GOT ${facts.map(({ slot, value }) => `${slot}:${value}`).join('; ')}`);
  }
  return { figures: meansOf(rows), misses };
}
