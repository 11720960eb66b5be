import type { Page } from '@playwright/test';
import { openChat, say } from '../../cli/demo/chat/chat';
import { application, checkout, embedded, hostile, japanese, signUp } from '../fixtures/forms';
import { type App, expect, test } from '../harness';
import { expectAccessible } from '../harness/accessibility';
import { untilFollowed } from '../harness/chats';
import { allowEverything, badgeOf } from '../harness/suggestions';
import { tabIdOf } from '../harness/tabs';
import { done, piece, writerServer } from '../support/writer-server';

const known = async (app: App) =>
  (await app.engine.profile.facts()).filter(({ status }) => status === 'current').map(({ value }) => value);

async function tell(app: App, chat: Page, text: string, fact: string) {
  await chat.bringToFront();
  await say(chat, text);
  await expect.poll(() => known(app), { intervals: [100] }).toContain(fact);
}

async function chatIn(app: App) {
  const chat = await openChat(app, { layout: 'chatgpt', title: 'About me' });
  await untilFollowed(app, chat);
  return chat;
}

async function open(app: App, site: string, html: string) {
  await app.serve(`https://${site}/*`, '<p>Thank you');
  return app.visit(`https://${site}/form`, html);
}

/** What the server gets, without the empty fields. */
async function submit(page: Page, button: string) {
  const [request] = await Promise.all([
    page.waitForRequest('**/sent'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return Object.fromEntries([...new URLSearchParams(request.postData() ?? '')].filter(([, value]) => value));
}

function controlsOf(panel: Page) {
  const press = (name: string, within = panel.locator('body')) =>
    within.getByRole('button', { name, exact: true }).click();
  const row = (name: string) => panel.getByRole('listitem', { name, exact: true });
  async function fill(count: number, report = `Filled ${count} field${count > 1 ? 's' : ''}.`) {
    await press(`Fill ${count} field${count > 1 ? 's' : ''}`);
    await expect(panel.getByRole('main').getByRole('status')).toHaveText(report);
  }
  return { press, row, fill };
}

// Sample people.
test('what was said in a chat fills forms, and what was entered is remembered only after a yes', async ({ app }) => {
  test.slow();
  const chat = await chatIn(app);
  await tell(
    app,
    chat,
    'My name is Sam Rivera. My email is sam@home.example. My phone number is +1 202 555 0143. I live at 12 Oak Street, Richmond, Virginia 23220, USA. I work at Initech as a tester.',
    'Initech',
  );
  await tell(
    app,
    chat,
    'I now work at Globex as a data engineer. My work email is sam@firm.example. I am allergic to peanuts. I am vegan.',
    'Globex',
  );
  const shop = await open(app, 'shop.example', checkout());
  const panel = await app.openPanel(shop);
  const { press, row, fill } = controlsOf(panel);

  await test.step('a React checkout, with a mask and a dependent list', async () => {
    await press('Fill');
    await panel.getByLabel('Contact details').check();
    await press('Allow');
    await shop.getByLabel('First name').fill('Sammy');
    await expect(row('First name')).toContainText('Left as it is');
    await expect(row('Card number')).toContainText('Never filled');
    await panel.getByLabel('Fill as').selectOption('work');
    await expect(row('Email')).toContainText('sam@firm.example');
    await panel.getByLabel('Fill as').selectOption('home');
    await expect(row('Email')).toContainText('sam@home.example');
    await press('Change (2)', row('Email'));
    await press('Use sam@firm.example');
    await expectAccessible(panel);
    expect(await app.engine.activity.list()).toEqual([]);
    await fill(8);
    expect(await submit(shop, 'Place order')).toEqual({
      first: 'Sammy',
      last: 'Rivera',
      email: 'sam@firm.example',
      phone: '(202) 555-0143',
      address: '12 Oak Street',
      city: 'Richmond',
      state: 'VA',
      zip: '23220',
      country: 'US',
    });
    const [entry, ...more] = await app.engine.activity.list();
    expect([entry.destination, entry.way, entry.failed, entry.items.length, more]).toEqual([
      'shop.example',
      'form',
      undefined,
      8,
      [],
    ]);
    await expect(panel.getByLabel('In place of Sam')).not.toBeChecked();
    await expect.poll(() => badgeOf(app, shop), { intervals: [100] }).toBe('+');
    await press('No thanks');
    await expect.poll(() => badgeOf(app, shop), { intervals: [100] }).toBe('');
    expect(await known(app)).not.toContain('Sammy');
  });

  await test.step('Undo leaves what was changed since', async () => {
    await shop.getByLabel('City').fill('Norfolk');
    await press('Undo');
    await expect(panel.getByText('Restored 7 fields.')).toBeVisible();
    expect(await submit(shop, 'Place order')).toEqual({ first: 'Sammy', city: 'Norfolk' });
    await press('No thanks');
  });

  await test.step('an event sign-up: shadow root, frame, radio buttons, comboboxes, a mask that wants keys, and a release', async () => {
    await app.engine.sharing.edit({
      action: 'grant',
      destination: 'event.example',
      grant: { spaces: ['personal'], kinds: ['contact'] },
    });
    const event = await open(app, 'event.example', signUp);
    await expect(row('Do you have any food allergies?')).toContainText('Withheld: health');
    await press('Change', row('Full name'));
    await panel.getByLabel('Value for Full name').fill('Sam with peanuts');
    await press('Done');
    await expect(row('Full name')).toContainText('Withheld: health');
    await press('Change', row('Full name'));
    await panel.getByLabel('Value for Full name').fill('Sam Rivera');
    await press('Done');
    await press('Release', row('Do you have any food allergies?'));
    await fill(8);
    await event.getByLabel('Choose a password').fill('correct horse');
    await event.getByLabel('T-shirt size').fill('Medium');
    expect(await submit(event, 'Register')).toEqual({
      name: 'Sam Rivera',
      email: 'sam@home.example',
      city: 'Richmond',
      meal: 'Vegan',
      phone: '2025550143',
      state: 'Virginia (VA)',
      country: 'United States',
      allergies: 'peanuts',
      shirt: 'Medium',
      referral: 'planted',
      password: 'correct horse',
    });
    await event.getByText('Thank you').waitFor();
    await expect(panel.getByRole('region', { name: /^Remember/ }).locator('label')).toHaveText(['T-shirt size Medium']);
    expect(await app.control.evaluate(async () => JSON.stringify(await chrome.storage.session.get()))).not.toContain(
      'horse',
    );
    await press('No thanks');
  });

  await test.step('a Vue application in two steps, whose answers the next one reuses', async () => {
    for (const site of ['acme.example', 'hooli.example']) await allowEverything(app, site);
    const acme = await open(app, 'acme.example', application('Acme'));
    await acme.getByRole('button', { name: 'Add another job' }).click();
    await fill(6);
    await acme.getByLabel('LinkedIn').fill('https://linkedin.com/in/sam');
    await acme.getByRole('button', { name: 'Onward' }).click();
    await expect(row('How did you hear about us?')).toContainText('Nothing known');
    await press('Remember');
    await expect.poll(() => known(app)).toContain('https://linkedin.com/in/sam');
    await expect(panel.getByRole('region', { name: /^Remember/ })).toBeHidden();
    await acme.getByLabel('Why').fill('I admire how Acme treats its users.');
    await acme.getByLabel('How').fill('From a friend');
    expect(await submit(acme, 'Submit application')).toMatchObject({
      name: 'Sam Rivera',
      email: 'sam@home.example',
      employer0: 'Globex',
      title0: 'data engineer',
      employer1: 'Initech',
      title1: 'tester',
    });
    await press('Remember');
    await expect(panel.getByRole('region', { name: /^Remember/ })).toBeHidden();

    const hooli = await open(app, 'hooli.example', application('Hooli'));
    await expect(row('LinkedIn profile')).toContainText('linkedin.com/in/sam');
    await hooli.getByRole('button', { name: 'Onward' }).click();
    await expect(row('Why do you want to work at Hooli?')).toContainText('Names Acme');
    await expect(row('Why do you want to work at Hooli?').getByRole('checkbox')).not.toBeChecked();
    const server = await writerServer();
    server.reply = (response) => response.end(piece('I admire how you treat your users.') + done);
    await app.engine.writer.choose({ kind: 'endpoint', url: server.url, model: 'sample-model', key: '' });
    await allowEverything(app, 'writer');
    await press('Change', row('Why do you want to work at Hooli?'));
    await press('Draft an answer');
    await press('Use this draft').finally(server.close);
    expect(server.requests[0].body).toContain('how Acme treats');
    await fill(2);
    expect(await submit(hooli, 'Submit application')).toEqual({
      why: 'I admire how you treat your users.',
      heard: 'From a friend',
    });
    await press('No thanks');
  });

  await test.step('hidden and swapped fields receive nothing', async () => {
    await allowEverything(app, 'prize.example');
    await app.serve('https://embedded.example/form', embedded);
    const prize = await open(app, 'prize.example', hostile);
    await expect(row('ZIP code')).toContainText('23220');
    await row('Full name').hover();
    await expect(prize.getByLabel('Full name')).toHaveCSS('outline-width', '3px');
    expect(await prize.evaluate('seen')).toEqual([]);
    await expect(panel.getByText('closed to extensions')).toBeVisible();
    await expect(panel.getByText('sandboxed frame')).toBeVisible();
    // The first value that arrives has the page put a twin in the place of a later field.
    await prize.evaluate(
      `document.forms[0].elements.name.oninput = () => { const { zip } = document.forms[0]; zip.replaceWith(zip.cloneNode()); }`,
    );
    await panel.getByRole('button', { name: /^Fill \d/ }).click();
    await expect(panel.getByText(/^Filled 2 fields\. Not filled: City, ZIP code/)).toBeVisible();
    const values = await prize.evaluate(() =>
      [document, ...[...document.querySelectorAll('iframe')].map((frame) => frame.contentDocument)].flatMap((each) =>
        [...(each?.querySelectorAll('input') ?? [])].map(({ value }) => value),
      ),
    );
    expect(values.filter(Boolean)).toEqual(['Sam Rivera', 'United States']);
    expect(
      JSON.stringify((await app.engine.activity.list()).filter(({ destination }) => destination === 'prize.example')),
    ).not.toMatch(/@|23220/);
    await press('Open it');
    await expect(panel.getByText('What may embedded.example receive?')).toBeVisible();
  });

  await test.step('after a move, the new city comes without the old street', async () => {
    await tell(app, chat, 'We just moved to Denver.', 'Denver');
    await shop.bringToFront();
    await shop.reload();
    await expect(row('First name')).toContainText('Sam');
    await expect(row('Address')).toContainText('Nothing known');
    await panel.getByRole('button', { name: /^Fill \d/ }).click();
    await expect(panel.getByText(/^Filled \d fields/)).toBeVisible();
    const order = await submit(shop, 'Place order');
    expect([order.city, order.address, order.zip, order.state]).toEqual(['Denver', undefined, undefined, undefined]);
  });
});

test('a Japanese address form by the shortcut, nothing offered in a pause, and facts from a vCard', async ({ app }) => {
  await tell(
    app,
    await chatIn(app),
    '私の名前は山田 太郎です。フリガナはヤマダ タロウです。住所は〒150-0041 東京都渋谷区神南1-2-3 桜ビル5階です。',
    '渋谷区',
  );
  await allowEverything(app, 'tsuhan.example');
  const page = await open(app, 'tsuhan.example', japanese);
  const panel = await app.openPanel(page);
  const { press, fill } = controlsOf(panel);
  await app.setSettings({ paused: true });
  await app.context.serviceWorkers()[0]?.evaluate(
    async (tabId) => {
      // A headless browser has neither shortcuts nor menus. The update fails unless the item exists.
      await chrome.contextMenus.update('fill-form', {});
      const { onCommand } = chrome.commands;
      Reflect.get(onCommand, 'dispatch').call(onCommand, 'fill-form', await chrome.tabs.get(tabId));
    },
    await tabIdOf(app, page),
  );
  await fill(10);
  await page.getByLabel('建物名').fill('梅ビル');
  expect(await submit(page, '送信')).toEqual({
    sei: '山田',
    mei: '太郎',
    sei_kana: 'ヤマダ',
    mei_kana: 'タロウ',
    zip1: '150',
    zip2: '0041',
    pref: '13',
    city: '渋谷区',
    street: '神南1-2-3',
    building: '梅ビル',
  });
  await expect(panel.getByText('No fields to fill here')).toBeVisible();

  await press('Me');
  const choose = (text: string) =>
    panel.locator('[type=file]').setInputFiles({ name: 'me.vcf', mimeType: 'text/vcard', buffer: Buffer.from(text) });
  await choose('BEGIN:VCARD\nFN:Taro');
  await expect(panel.getByRole('alert')).toContainText('cut short');
  await choose('BEGIN:VCARD\nFN:Taro Yamada\nEMAIL:taro@home.example\nTITLE:Baker\nEND:VCARD');
  await expect(panel.getByLabel('In place of 山田 太郎')).not.toBeChecked();
  await expect(panel.getByLabel('Baker')).not.toBeChecked();
  await panel.getByLabel('taro@home.example').check();
  await expectAccessible(panel);
  const before = await known(app);
  await press('Remember');
  await expect
    .poll(async () => (await known(app)).filter((value) => !before.includes(value)))
    .toEqual(['taro@home.example']);

  await app.setSettings({ paused: false });
  await expect(panel.getByRole('button', { name: 'Pause' })).toBeVisible();
  expect(await app.control.evaluate(async () => JSON.stringify(await chrome.storage.session.get()))).not.toContain(
    '梅',
  );
});
