import type { Memory } from '../../memory/memory';
import type { ModelHost } from '../../models/hosts/host';
import type { EngineEvent } from '../../platform/channels';
import type { CallWrapper } from '../running/call';
import type { Job } from '../running/job';
import type { Languages } from '../running/languages';
import type { Upkeep } from '../running/upkeep';

/** What each feature of the engine is built from. */
export type FeatureParts = {
  call: CallWrapper;
  memory: Memory;
  models: ModelHost;
  languages: Languages;
  upkeep: Upkeep;
  job: Job;
  /** For a change that happens outside a call, or only in some of its cases. */
  announce(event: EngineEvent): void;
};
