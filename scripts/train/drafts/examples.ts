import { readFile } from 'node:fs/promises';

export type Labelled = { label: string; text: string };

const subjectsPerFrame = 12;
const isJapanese = (text: string): boolean => /[\u3040-\u9fff]/.test(text);
const gap = /THING|物事/;

/** What the user might say of a subject, so that a goal is also known in a remembered sentence. */
const statements = [
  'THING',
  'I have never liked THING.',
  'I much prefer simple THING.',
  'I always avoid expensive THING.',
  '物事',
  '私は物事が苦手です。',
];

export async function labelledIn(name: string): Promise<Labelled[]> {
  const file = await readFile(new URL(name, import.meta.url), 'utf8');
  return file
    .split(/^# /m)
    .slice(1)
    .flatMap((section) => {
      const [label = '', ...lines] = section.trim().split('\n');
      return lines.flatMap((line) => line.split(' | ')).map((text) => ({ label, text: text.replaceAll('¶', '\n') }));
    });
}

/** Crossing frames with subjects teaches that the subject says nothing of the intent, nor the frame of the goal. */
export async function examples(random: () => number): Promise<{ intents: Labelled[]; goals: Labelled[] }> {
  const [drafts, subjects] = [await labelledIn('intents.txt'), await labelledIn('goals.txt')];
  const fitting = (frame: string): Labelled[] => subjects.filter(({ text }) => isJapanese(text) === isJapanese(frame));
  const frames = drafts.filter(({ text }) => gap.test(text));
  const filled = frames.flatMap(({ label: intent, text: frame }) => {
    const pool = fitting(frame);
    return Array.from({ length: subjectsPerFrame }, () => {
      const { label, text } = pool[Math.floor(random() * pool.length)]!;
      return { intent, label, text: frame.replace(gap, text) };
    });
  });
  const stated = statements.flatMap((frame) =>
    fitting(frame).map(({ label, text }) => ({ label, text: frame.replace(gap, text) })),
  );
  const plain = drafts.filter((draft) => !frames.includes(draft));
  const aimless = plain.filter(({ label }) => label === 'trivial').map(({ text }) => ({ label: 'none', text }));
  return {
    intents: [
      ...plain,
      ...plain,
      ...filled.filter((_, at) => at % 2).map(({ intent, text }) => ({ label: intent, text })),
    ],
    goals: [...filled, ...stated, ...aimless],
  };
}
