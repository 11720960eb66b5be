import { watchEngine } from '../../lib/engine/client';
import type { Rules } from '../../lib/memory/sharing/policy';
import { engine } from './engine';
import { type Live, useLive } from './live';

export function watchSharing(listener: () => void): () => void {
  return watchEngine((event) => event === 'sharing' && listener());
}

export function useSharingRules(): Live<undefined, Rules> {
  return useLive(undefined, () => engine.sharingRules(), watchSharing);
}
