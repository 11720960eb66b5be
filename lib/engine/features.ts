import { activityFeature } from './features/activity';
import { answersFeature } from './features/answers';
import { backupsFeature } from './features/backups';
import { dataFeature } from './features/data';
import type { FeatureParts } from './features/feature-parts';
import { forgettingFeature } from './features/forgetting';
import { formsFeature } from './features/forms';
import { graphFeature } from './features/graph';
import { limitsFeature } from './features/limits';
import { modelsFeature } from './features/models';
import { profileFeature } from './features/profile';
import { recallFeature } from './features/recall';
import { reviewFeature } from './features/review';
import { sharingFeature } from './features/sharing';
import { sourcesFeature } from './features/sources';
import { storageFeature } from './features/storage';
import { suggestionsFeature } from './features/suggestions';
import { syncFeature } from './features/sync';
import { toolsFeature } from './features/tools';
import { trainingFeature } from './features/training';
import { workFeature } from './features/work';
import { writerFeature } from './features/writer';

/**
 * All that the extension's own pages may ask of an open memory. Content scripts cannot reach it. A call that the engine's
 * death interrupts is made again, so each must be safe to repeat.
 */
export function featuresOf(parts: FeatureParts) {
  return {
    activity: activityFeature(parts),
    answers: answersFeature(parts),
    backups: backupsFeature(parts),
    data: dataFeature(parts),
    forgetting: forgettingFeature(parts),
    forms: formsFeature(parts),
    graph: graphFeature(parts),
    limits: limitsFeature(parts),
    models: modelsFeature(parts),
    profile: profileFeature(parts),
    recall: recallFeature(parts),
    review: reviewFeature(parts),
    sharing: sharingFeature(parts),
    sources: sourcesFeature(parts),
    storage: storageFeature(parts),
    suggestions: suggestionsFeature(parts),
    sync: syncFeature(parts),
    tools: toolsFeature(parts),
    training: trainingFeature(parts),
    work: workFeature(parts),
    writer: writerFeature(parts),
  };
}

export type Features = ReturnType<typeof featuresOf>;
