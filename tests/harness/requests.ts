import { readFile } from 'node:fs/promises';
import type { LaunchOptions } from '../../cli/browser/launch';
import type { App } from '.';

type NetLog = { events: { params?: { url?: string; initiator?: string } }[] };

/**
 * Launches a browser whose `requests` closes it, and lists all that was requested other than the pages in its tabs.
 * The network service's own log covers every context, from the first moment. It lacks only the requests that the test
 * answers itself, which Playwright reports.
 */
export async function launchWatched(
  launch: (options: Partial<LaunchOptions>) => Promise<App>,
  logFile: string,
  extensionDir?: string,
): Promise<{ app: App; requests(): Promise<string[]> }> {
  const app = await launch({ extensionDir, args: [`--log-net-log=${logFile}`] });
  const seen = new Set<string>();
  const visited = new Set<string>();
  app.context.on('request', (request) => {
    const isTab = request.isNavigationRequest() && !request.frame().parentFrame();
    (isTab ? visited : seen).add(request.url());
  });
  async function requests(): Promise<string[]> {
    await app.context.close();
    const { events }: NetLog = JSON.parse(await readFile(logFile, 'utf8'));
    // The browser's requests on its own behalf have no origin for an initiator.
    for (const { params } of events)
      if (params?.url && params.initiator?.includes('://')) seen.add(params.url.replace(/#.*/, ''));
    return [...seen].filter((url) => /^(http|ws)/.test(url) && !visited.has(url)).sort();
  }
  return { app, requests };
}
