import { browser } from 'wxt/browser';
import { isChatAt } from '../../chats/conversation';
import { hashOf } from '../../memory/hash';
import { siteOf } from '../../memory/source';
import { redactSecrets } from '../../privacy/redact';
import { readSettings } from '../../privacy/settings';
import { siteVerdict } from '../../privacy/site-rules';
import type { Handlers, SendingPage } from '../../protocol/dispatch';
import type { Input } from '../../protocol/routes';
import { engine } from '../engine';
import { rateLimiter } from '../rate-limit';
import { inject } from '../tabs';
import { holdNews, identityAt } from './held-news';

const countForm = rateLimiter(Date.now, 20, 'forms');

async function mayRemember({ url }: SendingPage): Promise<boolean> {
  const settings = await readSettings();
  return siteVerdict(url, settings).status === 'captured' && !isChatAt(url, settings);
}

async function offerNews({ fields, values }: Input<'noteSentForm'>, page: SendingPage): Promise<void> {
  const { origin, pathname } = new URL(page.url);
  const url = origin + pathname;
  const tab = await browser.tabs.get(page.tabId).catch(() => undefined);
  const title = redactSecrets((tab?.url === page.url && tab.title) || siteOf(url)).slice(0, 200);
  const news = await engine.formNews({ url, title, fields, identity: await identityAt(url) }, values);
  const step = fields.filter((_, at) => values[at]).map(({ name, label }) => [name, label]);
  await holdNews({ id: `${page.tabId}:${hashOf(JSON.stringify([url, step]))}`, url, title, news });
}

export const formHandlers: Pick<Handlers, 'watchForm' | 'noteSentForm'> = {
  async watchForm(_, page) {
    const isWatched = await mayRemember(page);
    if (isWatched) await inject(page, '/form-filler.js');
    return isWatched;
  },
  // The answer does not wait for the memory, so that its timing tells nothing.
  async noteSentForm(form, page) {
    countForm(page.tabId);
    if (await mayRemember(page)) void navigator.locks.request('sent-form', () => offerNews(form, page));
  },
};
