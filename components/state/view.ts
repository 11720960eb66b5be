import { type Signal, signal } from '@preact/signals';
import type { MapFocus } from '../../lib/core/map-focus';

/** The side panel's view, by its name. */
export const view: Signal<string> = signal('Recall');

/** The nodes that the user has opened in the Map, in order. The last is in focus. */
export const mapPath: Signal<MapFocus[]> = signal([]);

/** While this is set, the Timeline shows the digest of the week that lies this many back. */
export const digestWeek: Signal<number | undefined> = signal();

export function showOnMap({ type, id }: MapFocus): void {
  const last = mapPath.value.at(-1);
  if (last?.type !== type || last.id !== id) mapPath.value = [...mapPath.value, { type, id }];
  view.value = 'Map';
}

export function showDigest(weeksBack: number | undefined): void {
  digestWeek.value = weeksBack;
  view.value = 'Timeline';
}
