import { readFile } from 'node:fs/promises';
import { type Claim, self } from '../../lib/memory/facts/fact';
import type { Slot } from '../../lib/memory/facts/slots';
import type { Models } from '../../lib/memory/models';
import { newProfile, openMemory } from '../node/memory';

type Case = { claim?: Claim; telling: string[]; harmless: string[] };

/** Each figure is how many sentences were withheld, and of how many. */
type Figures = Record<'paraphrases' | 'inLongSentences' | 'neighbouring' | 'unrelated', [withheld: number, of: number]>;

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

/** Writes and marks each fact in a memory of its own, and has that judge the sentences. */
export async function measureNeverShare(file: string, models: Models): Promise<{ figures: Figures; misses: string[] }> {
  const cases = casesIn(await readFile(new URL(file, import.meta.url), 'utf8'));
  const unrelated = cases.flatMap(({ claim, harmless }) => (claim ? [] : harmless));
  const figures: Figures = { paraphrases: [0, 0], inLongSentences: [0, 0], neighbouring: [0, 0], unrelated: [0, 0] };
  const misses: string[] = [];
  for (const { claim, telling, harmless } of cases) {
    if (!claim) continue;
    const memory = await openMemory(newProfile(), models, Date.now);
    await memory.correctFact({ action: 'add', claim });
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
  }
  return { figures, misses };
}
