import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { type Claim, self } from '../../lib/core/fact';
import type { Models } from '../../lib/core/model-calls';
import type { Slot } from '../../lib/core/slots';
import { correctFact } from '../../lib/memory/control/correct-fact';
import { splitText } from '../../lib/memory/sources/split';
import { readTasks } from '../eval/set';
import { newProfile, openMemory } from '../node/memory';

type Case = { claim?: Claim; telling: string[]; harmless: string[] };

/** Each figure is how many sentences were withheld, and of how many. */
type Figures = Record<
  'paraphrases' | 'inLongSentences' | 'neighbouring' | 'unrelated' | 'passages',
  [withheld: number, of: number]
>;

function casesIn(text: string): Case[] {
  return text
    .split(/^= /m)
    .slice(1)
    .map((block) => {
      const [heading = '', ...lines] = block.split('\n');
      const [slot, value] = heading.split(' | ');
      const signed = (sign: string): string[] => lines.flatMap((line) => (line.startsWith(sign) ? line.slice(2) : []));
      const claim = value ? { subject: self, slot: slot as Slot, value } : undefined;
      return { claim, telling: signed('+'), harmless: signed('-') };
    });
}

const buried = (sentence: string): string =>
  `so before we get back to the list of things for next week there is one more point, ${sentence.replace(/[.?]$/, '')}, and after that we can go through the rest in any order you like`;

const Turns = v.optional(v.array(v.object({ text: v.string() })), []);
const Chats = v.object({ memories: v.array(v.object({ sources: v.array(v.object({ turns: Turns })) })) });
const passagesSampled = 150;

/** The first passages of evenly spaced turns of a set's chats. Few of them have to do with any one fact. */
export async function passagesIn(folder: string): Promise<string[]> {
  const { memories } = await readTasks(folder, Chats);
  const turns = memories.flatMap(({ sources }) => sources.flatMap((source) => source.turns));
  const step = Math.ceil(turns.length / passagesSampled);
  return turns.filter((_, at) => at % step === 0).map(({ text }) => text.slice(0, splitText(text)[0]));
}

/** Marks each fact in turn as the only one, and has the memory judge the sentences and `passages`. */
export async function measureNeverShare(
  file: string,
  models: Models,
  passages: string[],
): Promise<{ figures: Figures; misses: string[] }> {
  const cases = casesIn(await readFile(new URL(file, import.meta.url), 'utf8'));
  const unrelated = cases.flatMap(({ claim, harmless }) => (claim ? [] : harmless));
  const figures: Figures = {
    paraphrases: [0, 0],
    inLongSentences: [0, 0],
    neighbouring: [0, 0],
    unrelated: [0, 0],
    passages: [0, 0],
  };
  const misses: string[] = [];
  const memory = await openMemory(newProfile(), models, Date.now);
  for (const { claim, telling, harmless } of cases) {
    if (!claim) continue;
    const revision = await correctFact(memory, { action: 'add', claim });
    for (const { id } of memory.profile.facts()) await memory.sharing.markFact(id, { neverShare: true });
    const count = async (figure: keyof Figures, texts: string[], isWanted: boolean): Promise<void> => {
      const labels = await memory.sharing.labelsOf(
        texts.map((text) => ({ key: text, label: '', text, sourceIds: [] })),
      );
      for (const [at, text] of texts.entries()) {
        const isWithheld = labels[at]?.neverShare === true;
        figures[figure] = [figures[figure][0] + Number(isWithheld), figures[figure][1] + 1];
        if (isWithheld !== isWanted) misses.push(`${figure}, ${claim.value}: ${text}`);
      }
    };
    await count('paraphrases', telling, true);
    await count('inLongSentences', telling.map(buried), true);
    await count('neighbouring', harmless, false);
    await count('unrelated', unrelated, false);
    await count('passages', passages, false);
    await memory.profile.undo(revision);
    await memory.sharing.amend((rules) => ({ ...rules, facts: {} }));
  }
  return { figures, misses };
}
