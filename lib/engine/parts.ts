import type { Memory } from '../memory/memory';
import type { EngineEvent } from './channels';
import type { Job } from './job';
import type { Upkeep } from './upkeep';

/** What each part of the engine's API is built from. */
export type EngineParts = {
  memory: Memory;
  upkeep: Upkeep;
  job: Job;
  announce(event: EngineEvent): void;
};
