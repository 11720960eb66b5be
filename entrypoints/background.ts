import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { onAlarm, onBrowserStart } from '../lib/background/alarms';
import { showHeldNews, showPause } from '../lib/background/badge';
import { dropOffer, reconsiderOffers } from '../lib/background/context/offers';
import { dropNotes } from '../lib/background/context/tab-notes';
import { scheduleUpkeep } from '../lib/background/engine';
import { sweepHeldNews } from '../lib/background/forms/held-news';
import { handlers } from '../lib/background/handlers';
import { metaboliseWhileIdle } from '../lib/background/idle';
import { lockIfAway } from '../lib/background/locking';
import { createMenus, onCommand, onMenuClick } from '../lib/background/menus';
import { dropResponses, noteResponse } from '../lib/background/responses';
import { dropOutcome } from '../lib/background/tab-outcomes';
import { announceRules, joinOpenTabs } from '../lib/background/tabs';
import { linkTools } from '../lib/background/tools/link';
import { dropTrail, noteSearch } from '../lib/background/trail';
import { searchHosts } from '../lib/pages/search-address';
import { adaptBackground, watchIdleState } from '../lib/platform/extension';
import { readSettings, watchSettings } from '../lib/privacy/settings';
import { dispatch } from '../lib/protocol/dispatch';

export default defineBackground((): void => {
  browser.runtime.onMessage.addListener((message, sender, reply): true => {
    void dispatch(handlers, message, sender, { id: browser.runtime.id, origin }).then(reply);
    return true;
  });
  browser.runtime.onInstalled.addListener(async ({ reason }): Promise<void> => {
    void createMenus();
    // A browser that is handed the extension over DevTools reports an install or an update at every launch.
    const loaded = reason === 'install' || reason === 'update';
    if (loaded && !(await readSettings()).agreed) await browser.tabs.create({ url: '/options.html#welcome' });
  });
  browser.runtime.onStartup.addListener(onBrowserStart);
  browser.alarms.onAlarm.addListener(onAlarm);
  watchIdleState((): void => {
    void metaboliseWhileIdle();
    void lockIfAway();
  });
  browser.permissions.onRemoved.addListener(linkTools);
  browser.storage.session.onChanged.addListener(showHeldNews);
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.commands.onCommand.addListener(onCommand);
  browser.tabs.onRemoved.addListener(dropOutcome);
  browser.tabs.onRemoved.addListener(dropTrail);
  browser.tabs.onRemoved.addListener(dropOffer);
  browser.tabs.onRemoved.addListener(dropNotes);
  browser.tabs.onRemoved.addListener(dropResponses);
  browser.webRequest.onResponseStarted.addListener(
    noteResponse,
    { urls: ['http://*/*', 'https://*/*'], types: ['main_frame'] },
    ['responseHeaders'],
  );
  // The filter keeps other navigation from waking the background.
  const searchEngines = { url: searchHosts.map((hostContains) => ({ hostContains })) };
  browser.webNavigation.onCommitted.addListener(noteSearch, searchEngines);
  browser.webNavigation.onHistoryStateUpdated.addListener(noteSearch, searchEngines);
  watchSettings((): void => {
    void showPause();
    void announceRules();
    void reconsiderOffers();
    void sweepHeldNews();
    void linkTools();
  });

  adaptBackground();
  void showPause();
  void scheduleUpkeep();
  void joinOpenTabs();
  void linkTools();
});
