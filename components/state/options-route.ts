import { browser } from 'wxt/browser';

export const screens = [
  'welcome',
  'import',
  'map',
  'privacy',
  'sharing',
  'activity',
  'sync',
  'tools',
  'storage',
  'data',
  'lock',
  'settings',
] as const;
export type Screen = (typeof screens)[number];

export type SavedCopyRoute = { screen: 'source'; sourceId: string; ticket: string; gone: boolean };
export type OptionsRoute = { screen: Screen } | SavedCopyRoute;

export function routeOf(hash: string): OptionsRoute | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const sourceId = fields.get('source');
  if (sourceId !== null)
    return { screen: 'source', sourceId, ticket: fields.get('passage') ?? '', gone: fields.has('gone') };
  const screen = screens.find((name) => fields.has(name));
  return screen && { screen };
}

export async function openOptions(screen: Screen): Promise<void> {
  await browser.tabs.create({ url: browser.runtime.getURL(`/options.html#${screen}`) });
}
