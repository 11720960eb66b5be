import type { Source } from './source';

/** A private source can be found, but leaves the memory only by the user's click on it. */
export function isPrivateSource({ isPrivate }: Pick<Source, 'kind' | 'url' | 'isPrivate'>): boolean {
  return isPrivate === true;
}
