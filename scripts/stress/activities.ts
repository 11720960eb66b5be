import type { Activity } from './activities/activity';
import { browsing } from './activities/browsing';
import { editing } from './activities/editing';
import { forgetting } from './activities/forgetting';
import { importPage } from './activities/import-page';
import { restore } from './activities/restore';
import { batches, capture, compaction, embedding, metabolism } from './activities/storing';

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
