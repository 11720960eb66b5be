import { reasonOf } from '../wording/phrases';

export type LatestAnswer<Question, Value> = { question: Question; value?: Value; failure?: string };

export type QuestionFollower<Question> = { ask(question: Question): void; refresh(): void; stop(): void };

/**
 * Loads answers to a changing question. It has one request in flight at most, and then asks only the newest question,
 * so fast typing builds no queue. An answer to a replaced question is never shown.
 */
export function followLatest<Question, Value>(
  load: (question: Question) => Promise<Value>,
  show: (answer: LatestAnswer<Question, Value>) => void,
): QuestionFollower<Question> {
  let wanted: { question: Question } | undefined;
  let running = false;

  async function run(): Promise<void> {
    running = true;
    for (let asked: typeof wanted; wanted && wanted !== asked; ) {
      asked = wanted;
      const { question } = asked;
      const answer = await load(question).then(
        (value) => ({ question, value }),
        (error) => ({ question, failure: reasonOf(error) }),
      );
      if (wanted && wanted.question === question) show(answer);
    }
    running = false;
  }

  function ask(question: Question): void {
    wanted = { question };
    if (!running) void run();
  }

  return {
    ask,
    refresh() {
      if (wanted) ask(wanted.question);
    },
    stop() {
      wanted = undefined;
    },
  };
}
