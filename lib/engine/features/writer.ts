import { writer } from '../../core/sharing/policy';
import { receiverOf, type WriterChoice } from '../../writer/choice';
import type { FeatureParts } from './feature-parts';

/** The writer runs in the page. The engine keeps the choice of it, because that may hold a key. */
export function writerFeature({ call, memory }: FeatureParts) {
  const chosen = async (): Promise<WriterChoice> =>
    (await memory.store.read<WriterChoice>('preferences', ['writer']))[0] ?? { kind: 'none' };
  return {
    choice: call({ waitsFor: 'keywords' }, chosen),
    /** Another receiver has to be granted anew. */
    choose: call({ waitsFor: 'loading', announces: ['sharing'] }, async (choice: WriterChoice) => {
      if (receiverOf(choice) !== receiverOf(await chosen()))
        await memory.sharing.edit({ action: 'grant', destination: writer });
      await memory.store.commit([{ table: 'preferences', key: 'writer', value: choice }]);
    }),
  };
}
