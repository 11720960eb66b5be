import { beforeEach, expect, it, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { browserSetting, browserSettingsById } from './browser-setting';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
beforeEach(() => fakeBrowser.reset());

it('keeps a setting under its name in its area, and tells a watcher of that setting alone', async () => {
  const volume = browserSetting('session', 'volume', 5);
  const heard = [];
  const stop = volume.watch((value) => heard.push(value));
  expect(await volume.read()).toBe(5);
  await volume.write(0);
  expect([await volume.read(), await fakeBrowser.storage.session.get()]).toEqual([0, { volume: 0 }]);
  await browserSetting('local', 'volume', 5).write(1);
  await browserSetting('session', 'other', 5).write(2);
  await volume.remove();
  stop();
  await volume.write(3);
  expect(heard).toEqual([0, 5]);
});

it('keeps one value for each id', async () => {
  const titles = browserSettingsById('session', 'title', '');
  const listener = vi.fn();
  titles.watch(listener);
  await titles.of(7).write('Seven');
  await browserSetting('session', 'titles', '').write('Other');
  expect(await fakeBrowser.storage.session.get()).toEqual({ 'title:7': 'Seven', titles: 'Other' });
  expect([await titles.of(8).read(), await titles.storedAmong([7, 8])]).toEqual(['', [7]]);
  expect(listener).toHaveBeenCalledOnce();
});
