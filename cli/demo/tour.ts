import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { launchBrowser, type RunningBrowser, waitForPage } from '../browser/launch';
import { openPanel } from '../browser/panel';
import { openChat, say } from './chat/chat';
import { laterChat, sampleChat, sampleNote, samplePages, starterQuestion } from './sample';
import { photographWindow } from './screenshots';
import { readPage, search, untilRemembered } from './steps';

const outputDir = resolve('demo-output');

function indented(text: string): string {
  return text.trim().replace(/\n+/g, '\n').replace(/^/gm, '    ');
}

async function agree(browser: RunningBrowser): Promise<void> {
  const welcome = await waitForPage(browser.context, browser.url('options.html#welcome'));
  const button = welcome.getByRole('button', { name: 'Agree' });
  await button.waitFor();
  await welcome.screenshot({ path: join(outputDir, 'welcome.png') });
  await button.click();
  await welcome.getByText('Throughline is on').waitFor();
  console.log('Agreed to capture on the welcome page.');
}

async function holdChat(browser: RunningBrowser): Promise<Page> {
  const { title, prompt, answer } = sampleChat;
  const chat = await openChat(browser, { layout: 'claude', title, answers: [answer] });
  await say(chat, prompt);
  await untilRemembered(browser, answer);
  console.log(`Chatted on a local imitation of claude.ai: “${prompt}”`);
  return chat;
}

async function writeNote(browser: RunningBrowser, panel: Page): Promise<void> {
  await panel.getByRole('button', { name: 'Write a note' }).click();
  await panel.getByRole('textbox', { name: 'Note' }).fill(sampleNote);
  await panel.getByRole('button', { name: 'Save note' }).click();
  await untilRemembered(browser, sampleNote);
  await panel.getByRole('button', { name: 'Dismiss' }).click();
  console.log(`Wrote “${sampleNote}”`);
}

async function recall(panel: Page, query: string): Promise<Locator> {
  const best = (await search(panel, query)).first();
  const [title, facts, words] = await Promise.all([
    best.getByRole('heading').innerText(),
    best.locator('.facts').first().locator('> *').allInnerTexts(),
    best.locator('.words').first().innerText(),
  ]);
  console.log(`\nSearched for “${query}”. The first result:\n${indented(`${title} (${facts.join(', ')})\n${words}`)}`);
  return best;
}

async function tour(browser: RunningBrowser): Promise<void> {
  await agree(browser);
  for (const page of samplePages) {
    await readPage(browser, page);
    console.log(`Read “${page.title}” at ${page.url}`);
  }
  const chat = await holdChat(browser);
  const panel = await openPanel(browser, chat);
  await writeNote(browser, panel);
  await panel.screenshot({ path: join(outputDir, 'latest.png') });

  await recall(panel, 'HG601');
  await recall(panel, starterQuestion);
  await panel.screenshot({ path: join(outputDir, 'search.png') });

  const otherChat = await openChat(browser, { layout: 'chatgpt', saved: [laterChat] }, `/c/${laterChat.id}`);
  await untilRemembered(browser, 'garden centre');
  const box = otherChat.getByRole('textbox');
  await box.fill('Here is what I know. ');
  const card = await recall(panel, 'what grows with little light');
  await card.getByRole('button', { name: 'Insert' }).first().click();
  await panel.getByRole('button', { name: 'Allow', exact: true }).click();
  await panel.getByText('Inserted.').waitFor();
  console.log(
    `\nPressed Insert beside an imitation of chatgpt.com, and allowed that site the Personal space. Its box now holds:\n${indented(await box.innerText())}`,
  );
  await photographWindow(browser, otherChat, panel, join(outputDir, 'insert.png'));
}

export async function runDemo(extensionDir: string): Promise<void> {
  await mkdir(outputDir, { recursive: true }).catch(({ code }): never => {
    throw new Error(`The demo cannot make ${outputDir} (${code}). Run it in a folder that you can write to.`);
  });
  const profileDir = await mkdtemp(join(tmpdir(), 'throughline-demo-'));
  console.log('\nThis demo uses sample pages and a sample chat, a throw-away profile, and no network.\n');
  try {
    const browser = await launchBrowser({ profileDir, extensionDir });
    await tour(browser).finally(() => browser.context.close());
  } finally {
    await rm(profileDir, { recursive: true, force: true, maxRetries: 5 });
  }
  console.log(`\nScreenshots are in ${outputDir}`);
}
