import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { showHeldNews, showPause } from '../lib/background/badge';
import { dropOffer, reconsiderOffers } from '../lib/background/context/offers';
import { dropNotes } from '../lib/background/context/tab-notes';
import { scheduleUpkeep, wakeForUpkeep } from '../lib/background/engine';
import { sweepHeldNews } from '../lib/background/forms/held-news';
import { handlers } from '../lib/background/handlers';
import { metaboliseWhileIdle } from '../lib/background/idle';
import { lockIfAway } from '../lib/background/locking';
import { createMenus, onCommand, onMenuClick } from '../lib/background/menus';
import { backUpIfDue } from '../lib/background/scheduled-backup';
import { dropOutcome } from '../lib/background/tab-outcomes';
import { announceRules, joinOpenTabs } from '../lib/background/tabs';
import { linkTools, relinkAlarm } from '../lib/background/tools/link';
import { dropTrail, noteSearch } from '../lib/background/trail';
import { searchHosts } from '../lib/pages/search-address';
import { readSettings, watchSettings } from '../lib/privacy/settings';
import { dispatch } from '../lib/protocol/dispatch';

/** The alarm that looks for the tools' host rings every minute, which is too often for upkeep. */
function onUpkeepAlarm(listener: () => unknown): void {
  browser.alarms.onAlarm.addListener(({ name }) => name !== relinkAlarm && listener());
}

export default defineBackground((): void => {
  browser.runtime.onMessage.addListener((message, sender, reply): true => {
    void dispatch(handlers, message, sender, browser.runtime.id).then(reply);
    return true;
  });
  browser.runtime.onInstalled.addListener(async ({ reason }): Promise<void> => {
    void createMenus();
    // A browser that is handed the extension over DevTools reports an install or an update at every launch.
    const loaded = reason === 'install' || reason === 'update';
    if (loaded && !(await readSettings()).agreed) await browser.tabs.create({ url: '/options.html#welcome' });
  });
  browser.runtime.onStartup.addListener(wakeForUpkeep);
  onUpkeepAlarm(wakeForUpkeep);
  onUpkeepAlarm(metaboliseWhileIdle);
  onUpkeepAlarm(sweepHeldNews);
  browser.idle.onStateChanged.addListener(metaboliseWhileIdle);
  onUpkeepAlarm(lockIfAway);
  browser.idle.onStateChanged.addListener(lockIfAway);
  onUpkeepAlarm(backUpIfDue);
  browser.alarms.onAlarm.addListener(linkTools);
  browser.permissions.onRemoved.addListener(linkTools);
  browser.storage.session.onChanged.addListener(showHeldNews);
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.commands.onCommand.addListener(onCommand);
  browser.tabs.onRemoved.addListener(dropOutcome);
  browser.tabs.onRemoved.addListener(dropTrail);
  browser.tabs.onRemoved.addListener(dropOffer);
  browser.tabs.onRemoved.addListener(dropNotes);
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

  void browser.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' });
  void browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  void showPause();
  void scheduleUpkeep();
  void joinOpenTabs();
  void linkTools();
});
