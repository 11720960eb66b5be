import { expect, it } from 'vitest';
import { followLatest, type LatestAnswer, type QuestionFollower } from './follow-latest';

type SlowEngine = QuestionFollower<string> & {
  asked: string[];
  shown: LatestAnswer<string, string>[];
  reply(value: string | Error): Promise<void>;
};

function slowEngine(): SlowEngine {
  const asked: string[] = [];
  const shown: LatestAnswer<string, string>[] = [];
  let pending: { resolve(value: string): void; reject(error: Error): void };
  const follower = followLatest<string, string>(
    (question) =>
      new Promise((resolve, reject) => {
        asked.push(question);
        pending = { resolve, reject };
      }),
    (answer) => shown.push(answer),
  );
  async function reply(value: string | Error): Promise<void> {
    if (value instanceof Error) pending.reject(value);
    else pending.resolve(value);
    await new Promise((settled) => setTimeout(settled));
  }
  return { ...follower, asked, shown, reply };
}

it('skips questions and answers that typing has overtaken', async () => {
  const { ask, reply, asked, shown } = slowEngine();
  for (const typed of ['t', 'te', 'tea']) ask(typed);
  await reply('about t');
  await reply('about tea');
  expect(asked).toEqual(['t', 'tea']);
  expect(shown).toEqual([{ question: 'tea', value: 'about tea' }]);
});

it('shows an answer and asks again when the memory changed meanwhile', async () => {
  const { ask, refresh, reply, shown } = slowEngine();
  ask('tea');
  refresh();
  await reply('before');
  await reply('after');
  expect(shown.map(({ value }) => value)).toEqual(['before', 'after']);
});

it('reports a failure, recovers, and shows nothing once stopped', async () => {
  const { ask, stop, reply, shown } = slowEngine();
  ask('tea');
  await reply(new Error('The disk is full.'));
  ask('tea');
  await reply('about tea');
  ask('milk');
  stop();
  await reply('about milk');
  expect(shown).toEqual([
    { question: 'tea', failure: 'The disk is full.' },
    { question: 'tea', value: 'about tea' },
  ]);
});
