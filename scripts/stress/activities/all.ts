import type { Activity } from '../trial';
import { browsing } from './browsing';
import { editing } from './editing';
import { forgetting } from './forgetting';
import { importPage } from './import-page';
import { restore } from './restore';
import { batches, capture, compaction, embedding, metabolism } from './storing';

/** Three does not divide their number, so that each meets every victim in turn. */
export const activities: Record<string, Activity> = {
  batches,
  capture,
  browsing,
  'import page': importPage,
  editing,
  forgetting,
  restore,
  embedding,
  compaction,
  metabolism,
  passphrase: async (trial) => () => trial.passphrase.change(trial.browser, trial.model.random() < 0.5),
};
