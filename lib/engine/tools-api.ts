import type { EngineParts } from './parts';

export type ToolsApi = Record<never, never>;

export function toolsApi(_: EngineParts): ToolsApi {
  return {};
}
