import type { Answer } from '../memory/answers/ask';
import type { Checked, Exchange } from '../memory/answers/check';
import { writer } from '../memory/sharing/policy';
import { receiverOf, type WriterChoice } from '../writer/choice';
import type { EngineParts } from './parts';

/** The part of the engine behind Ask and Check. It also keeps the choice of writer, whose key must be sealed. */
export type AnswersApi = {
  ask(question: string): Promise<Answer>;
  check(exchange: Exchange): Promise<Checked>;
  writer(): Promise<WriterChoice>;
  setWriter(choice: WriterChoice): Promise<void>;
};

export function answersApi({ memory, upkeep, announce }: EngineParts): AnswersApi {
  const chosen = async (): Promise<WriterChoice> =>
    (await memory.store.read<WriterChoice>('preferences', ['writer']))[0] ?? { kind: 'none' };
  const ready = (): Promise<void> => memory.settled().then(() => upkeep.standBack());
  return {
    ask: (question) => ready().then(() => memory.ask(question)),
    check: (exchange) => ready().then(() => memory.check(exchange)),
    writer: chosen,
    async setWriter(choice) {
      if (receiverOf(choice) !== receiverOf(await chosen()))
        await memory.sharing.edit({ action: 'grant', destination: writer });
      await memory.store.commit([{ table: 'preferences', key: 'writer', value: choice }]);
      announce('sharing');
    },
  };
}
