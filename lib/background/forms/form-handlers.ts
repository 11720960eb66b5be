import { browser } from 'wxt/browser';
import { rateLimiter } from '../../core/async/rate-limit';
import { redactSecrets } from '../../core/redaction/redact';
import { siteOf } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import { inject } from '../../platform/tabs';
import type { Handlers, SendingPage } from '../../protocol/dispatch';
import type { RouteInput } from '../../protocol/routes';
import { holdFormValues, identityAt } from '../../protocol/session/pending-form-values';
import { readSettings } from '../../protocol/settings/settings';
import { isChatAt } from '../../sites/conversation';
import { siteVerdict } from '../../sites/site-rules';
import { engine } from '../engine';

const countForm = rateLimiter(Date.now, 20, 'forms');

async function mayRemember({ url }: SendingPage): Promise<boolean> {
  const settings = await readSettings();
  return siteVerdict(url, settings).status === 'captured' && !isChatAt(url, settings);
}

async function holdNewValues({ fields, values }: RouteInput<'noteSentForm'>, page: SendingPage): Promise<void> {
  const { origin, pathname } = new URL(page.url);
  const url = origin + pathname;
  const tab = await browser.tabs.get(page.tabId).catch(() => undefined);
  const title = redactSecrets((tab?.url === page.url && tab.title) || siteOf(url)).slice(0, 200);
  const news = await engine.forms.news({ url, title, fields, identity: await identityAt(url) }, values);
  const step = fields.filter((_, at) => values[at]).map(({ name, label }) => [name, label]);
  await holdFormValues({ id: `${page.tabId}:${hashOf(JSON.stringify([url, step]))}`, url, title, news });
}

export const formHandlers: Pick<Handlers, 'watchForm' | 'noteSentForm'> = {
  async watchForm(_, page) {
    const isWatched = await mayRemember(page);
    if (isWatched) await inject(page, '/form-filler.js');
    return isWatched;
  },
  // Replies without waiting for the engine, so that the page learns nothing from the timing.
  async noteSentForm(form, page) {
    countForm(page.tabId);
    if (await mayRemember(page)) void navigator.locks.request('sent-form', () => holdNewValues(form, page));
  },
};
