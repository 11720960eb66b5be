import { killBrowser, type RunningBrowser } from '../../cli/browser/launch';

/** Gets ready, so that the kill itself is quick. The kill resolves once its victim is dead. */
type Victim = (browser: RunningBrowser) => Promise<() => Promise<void>>;

export const victims: Record<'worker' | 'offscreen' | 'browser', Victim> = {
  async worker({ context, control }) {
    const cdp = await context.newCDPSession(control);
    const until = (status: string): Promise<void> =>
      new Promise((reached) => {
        cdp.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
          if (versions.some(({ runningStatus }) => runningStatus === status)) reached();
        });
      });
    await control.evaluate(`chrome.runtime.sendMessage({ route: 'startEngine', input: {} })`);
    await Promise.all([until('running'), cdp.send('ServiceWorker.enable')]);
    return async () => {
      await Promise.all([until('stopped'), cdp.send('ServiceWorker.stopAllWorkers')]);
      await cdp.detach();
    };
  },
  offscreen:
    async ({ control }) =>
    () =>
      control.evaluate('chrome.offscreen.closeDocument()'),
  browser: async (browser) => () => killBrowser(browser),
};
