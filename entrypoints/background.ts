import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { onFormValuesChanged, refreshBadge } from '../lib/background/badge';
import { scheduleUpkeep } from '../lib/background/engine';
import { onAlarm, onBrowserStart } from '../lib/background/listeners/alarms';
import { handlers } from '../lib/background/listeners/handlers';
import { createMenus, onCommand, onMenuClick } from '../lib/background/listeners/menus';
import { lockIfAway } from '../lib/background/locking';
import { dropResponses, noteResponse } from '../lib/background/responses';
import { shortenWhileIdle } from '../lib/background/shorten-while-idle';
import { dropSuggestions, refreshAllSuggestions } from '../lib/background/suggestions/tab-suggestions';
import { announceRules, injectIntoOpenTabs } from '../lib/background/tabs';
import { linkTools } from '../lib/background/tools/link';
import { dropTrail, noteSearch } from '../lib/background/trail';
import { adaptBackground, watchIdleState } from '../lib/platform/extension';
import { dispatch } from '../lib/protocol/dispatch';
import { expireFormValues } from '../lib/protocol/session/pending-form-values';
import { dropSuggestionNotes } from '../lib/protocol/session/suggestion-notes';
import { dropOutcome } from '../lib/protocol/session/tab-outcomes';
import { readSettings, watchSettings } from '../lib/protocol/settings/settings';
import { searchHosts } from '../lib/sites/addresses/search-address';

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
    void shortenWhileIdle();
    void lockIfAway();
  });
  browser.permissions.onRemoved.addListener(linkTools);
  browser.storage.session.onChanged.addListener(onFormValuesChanged);
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.commands.onCommand.addListener(onCommand);
  browser.tabs.onRemoved.addListener(dropOutcome);
  browser.tabs.onRemoved.addListener(dropTrail);
  browser.tabs.onRemoved.addListener(dropSuggestions);
  browser.tabs.onRemoved.addListener(dropSuggestionNotes);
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
    void refreshBadge();
    void announceRules();
    void refreshAllSuggestions();
    void expireFormValues();
    void linkTools();
  });

  adaptBackground();
  void refreshBadge();
  void scheduleUpkeep();
  void injectIntoOpenTabs();
  void linkTools();
});
