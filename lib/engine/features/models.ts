import { languagesIn } from '../../memory/recall/languages-in';
import type { Processor } from '../../models/hosts/device';
import { sealedSetting } from '../../store/sealed-setting';
import type { FeatureParts } from './feature-parts';

export const processorSetting = sealedSetting<{ processor: Processor }>('processor', { processor: 'auto' });

/** Where the models run, and in which languages. */
export function modelsFeature({ call, memory, models, languages, upkeep }: FeatureParts) {
  return {
    /** Loads the models ahead of a search, and tries again whatever failed before. */
    warmUp: call({ waitsFor: 'keywords' }, async () => {
      await models.warmUp();
      void upkeep.catchUp();
    }),
    setProcessor: call({ waitsFor: 'keywords' }, async (processor: Processor) => {
      await processorSetting.write(memory.store, { processor });
      await models.change({ processor });
      void upkeep.catchUp();
    }),
    /** The languages other than English that make up a real share of the memory. */
    languagesInUse: call({ waitsFor: 'keywords' }, () => languagesIn(memory.index.entries(), memory.records)),
    /** Adds the multilingual model from a folder's files, or else from the hub. The status tells how that goes. */
    addLanguages: call({ waitsFor: 'keywords' }, (folder?: File[]) => languages.add(folder)),
    cancelLanguages: call({ waitsFor: 'keywords' }, () => languages.cancel()),
    /** Goes back to the English model, and removes the other's files. */
    removeLanguages: call({ waitsFor: 'keywords' }, () => languages.remove()),
    declineLanguages: call({ waitsFor: 'keywords' }, () => languages.decline()),
  };
}
