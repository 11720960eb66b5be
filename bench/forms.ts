import type { Page } from 'playwright-core';
import { engineOf } from '../cli/browser/control';
import type { RunningBrowser } from '../cli/browser/launch';
import { visit } from '../cli/browser/serve';
import { self } from '../lib/core/fact';
import type { PageForm } from '../lib/protocol/forms';
import { withProfile } from './browser/extension';
import { type Figures, percentile, range, timed } from './measure/timing';

const labels = [
  'First name',
  'Last name',
  'Email',
  'Phone',
  'Street',
  'City',
  'Postal code',
  'Country',
  'Employer',
  'Remark',
];
const sample = {
  name: 'Sam Rivera',
  email: 'sam@home.example',
  phone: '+1 202 555 0143',
  street: '12 Oak Street',
  city: 'Richmond',
  country: 'United States',
  employer: 'Globex',
} as const;
const rounds = 9;

function pageOf(fields: number): string {
  const options = range(200)
    .map((at) => `<option>${at ? `Country ${at}` : sample.country}`)
    .join('');
  const rows = range(fields).map((at) => {
    const label = labels[at % labels.length];
    const control = label === 'Country' ? `<select id="f${at}">${options}</select>` : `<input id="f${at}">`;
    return `<div class="row"><label for="f${at}">${label}</label><div>${control}</div></div>`;
  });
  return `<!doctype html><title>Form</title><form>${rows.join('')}</form>`;
}

/** The longest that a timer of the page had to wait during `work`. */
async function longestStretchMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate(`{
    let last = performance.now();
    window.longest = 0;
    window.ticking = setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); });
  }`);
  await work();
  return page.evaluate('new Promise((resolve) => setTimeout(() => { clearInterval(ticking); resolve(longest); }, 10))');
}

async function measure(
  browser: RunningBrowser,
  count: number,
): Promise<Record<'describeMs' | 'planMs' | 'blockedMs' | 'worstBlockedMs', number>> {
  const url = `https://form.example/${count}`;
  const page = await visit(browser, url, pageOf(count));
  const tabId = await browser.control.evaluate(`chrome.tabs.query({ url: '${url}' }).then(([tab]) => tab.id)`);
  await browser.control.evaluate(
    `chrome.scripting.executeScript({ target: { tabId: ${tabId} }, files: ['/form-filler.js'] })`,
  );
  const [describing, planning, blocked]: [number[], number[], number[]] = [[], [], []];
  async function round(): Promise<void> {
    const { ms, form } = await browser.control.evaluate<{ ms: number; form: string }>(`(async () => {
      const start = performance.now();
      const { value } = await chrome.tabs.sendMessage(${tabId}, { request: 'readForm', args: [] }, { frameId: 0 });
      return { ms: performance.now() - start, form: JSON.stringify(value) };
    })()`);
    const fields = (JSON.parse(form) as PageForm).fields.map(({ field }) => field);
    if (fields.length !== count) throw new Error(`Only ${fields.length} of ${count} fields were described.`);
    describing.push(ms);
    planning.push(
      await timed(() => engineOf(browser).forms.plan({ url, title: 'Form', identity: 'home', fields }, range(count))),
    );
  }
  for (const _ of range(rounds)) blocked.push(await longestStretchMs(page, round));
  return {
    describeMs: percentile(describing, 50),
    planMs: percentile(planning, 50),
    blockedMs: percentile(blocked, 50),
    worstBlockedMs: Math.max(...blocked),
  };
}

/** Medians for a form of 200 fields, and their ratios to one of 20 in the same run. */
export function benchForms(): Promise<Figures> {
  return withProfile((inBrowser) =>
    inBrowser('real', async (browser) => {
      const claims = Object.entries(sample).map(([slot, value]) => ({
        subject: self,
        slot: slot as keyof typeof sample,
        value,
      }));
      await engineOf(browser).profile.correct({ action: 'addAll', claims });
      const [small, large] = [await measure(browser, 20), await measure(browser, 200)];
      return {
        ...large,
        blockedShareOfWork: large.blockedMs / (large.describeMs + large.planMs),
        describeTimes20Fields: large.describeMs / small.describeMs,
        planTimes20Fields: large.planMs / small.planMs,
      };
    }),
  );
}
