import { writer } from '../../core/sharing/policy';
import { sealedSetting } from '../../store/sealed-setting';
import { receiverOf, type WriterChoice } from '../../writer/choice';
import type { FeatureParts } from './feature-parts';

const writerSetting = sealedSetting<WriterChoice>('writer', { kind: 'none' });

/** The writer runs in the page, but its settings are stored here because they may hold an API key. */
export function writerFeature({ call, memory }: FeatureParts) {
  const chosen = (): Promise<WriterChoice> => writerSetting.read(memory.store);
  return {
    choice: call({ waitsFor: 'keywords' }, chosen),
    /** Changing the receiver withdraws the writer's grant. */
    choose: call({ waitsFor: 'loading', announces: ['sharing'] }, async (choice: WriterChoice) => {
      if (receiverOf(choice) !== receiverOf(await chosen()))
        await memory.sharing.edit({ action: 'grant', destination: writer });
      await writerSetting.write(memory.store, choice);
    }),
  };
}
