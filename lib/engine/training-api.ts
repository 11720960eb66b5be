import type { EngineParts } from './parts';

export type TrainingApi = Record<never, never>;

export function trainingApi(_: EngineParts): TrainingApi {
  return {};
}
