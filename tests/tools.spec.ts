import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, readlink, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { holdKey, storedSources, submitCaptures, untilEmbedded } from '../cli/browser/control';
import { commandFile } from '../cli/system/folders';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { buildWithAllPermissions } from './harness/permissions';

const at = Date.now() - 86_400_000;
const page = (url, title, text) => ({ kind: 'page' as const, url, title, text, at });
const said = (id, text) => ({ id, author: 'self' as const, text });
const samples = [
  page(
    'https://kitchen.example/starter',
    'Sourdough while you travel',
    'Keep a stiff starter at the back of the fridge.',
  ),
  page('https://wiki.firm.example/ovens', 'Project Kestrel', 'The sourdough starter line moves to Braga in May.'),
  page('https://blog.example/about', 'About the bakery', 'The bakery opens at seven and teaches a class on Saturdays.'),
  {
    kind: 'chat' as const,
    conversation: 'dinner',
    title: 'Dinner',
    turns: [said('1', 'I live in Porto.'), said('2', 'I am allergic to peanuts.')],
    at,
  },
];

async function processesNaming(text) {
  const ids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name));
  const commands = await Promise.all(ids.map((id) => readFile(`/proc/${id}/cmdline`, 'utf8').catch(() => '')));
  return ids.filter((_, place) => commands[place].includes(text)).map(Number);
}

/** How many sockets of each family a process holds, by the kernel's tables. */
async function socketsOf(pid) {
  const files = await readdir(`/proc/${pid}/fd`);
  const links = await Promise.all(files.map((file) => readlink(`/proc/${pid}/fd/${file}`).catch(() => '')));
  const inodes = links.flatMap((link) => /^socket:\[(\d+)\]/.exec(link)?.[1] ?? []);
  const held = async (table, column) =>
    (await readFile(`/proc/net/${table}`, 'utf8').catch(() => ''))
      .split('\n')
      .filter((line) => inodes.includes(line.trim().split(/\s+/)[column])).length;
  return { tcp: (await held('tcp', 9)) + (await held('tcp6', 9)), unix: await held('unix', 6) };
}

test('an MCP client gets what the user allows it, and a clear reason when it gets nothing', async ({ launch }) => {
  // Longer than a socket's path may be, and hard to quote.
  const home = test.info().outputPath(`it's a home ${'x'.repeat(80)}`);
  await mkdir(home, { recursive: true });
  const env = { HOME: home, USERPROFILE: home };
  const throughline = (...args) => promisify(execFile)(process.execPath, [commandFile, ...args], { env });
  async function connect(name, server) {
    const transport = new StdioClientTransport({ ...server, env: { ...env, ...server.env } });
    const client = new Client({ name, version: '1' });
    await client.connect(transport);
    async function call(tool, input = {}) {
      const { content, isError } = await client.callTool({ name: tool, arguments: input });
      return `${isError ? 'Error: ' : ''}${content[0].text}`;
    }
    return { client, call, pid: transport.pid };
  }
  const bare = await connect('Editor', { command: process.execPath, args: [commandFile, 'mcp'] });
  const { tools } = await bare.client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'search',
    'read_source',
    'get_profile',
    'get_context',
    'remember_note',
  ]);
  expect(await bare.call('get_profile')).toMatch(/^Error: .*throughline mcp install/);

  const app = await launch({ extensionDir: await buildWithAllPermissions() });
  await app.agree();
  await submitCaptures(app, samples);
  await app.engine.sharing.edit({ action: 'site', site: 'firm.example', marks: { space: 'work' } });
  await app.engine.sharing.edit({ action: 'space', space: { id: 'shop', name: 'Shop' } });
  await app.engine.sharing.edit({ action: 'site', site: 'blog.example', marks: { space: 'shop' } });
  const options = await app.visit(app.url('options.html#tools'));
  const badge = () => app.control.evaluate('chrome.action.getBadgeText({})');
  const card = options.getByRole('region', { name: 'Editor', exact: true });

  await options.getByRole('button', { name: 'Switch on' }).press('Enter');
  await expect(options.getByText('One step is left')).toBeVisible();
  const { stdout } = await throughline('mcp', 'install', '--profile', app.profileDir);
  const editor = await connect('Editor', JSON.parse(stdout).mcpServers.throughline);
  await expect(options.getByText('Ready for tools')).toBeVisible();

  await test.step('it waits for approval', async () => {
    const refusal = await editor.call('search', { query: 'sourdough' });
    expect(refusal).toMatch(/^Error: “Editor” is not approved yet/);
    await expect(card).toContainText(/code \w{6}/.exec(refusal)[0]);
    await expect.poll(badge).toBe('?');
    const panel = await app.openPanel(options);
    await expect(panel.getByText('asks to use your memory')).toContainText('Editor');
    await expectAccessible(options);
    await card.getByRole('button', { name: 'Approve' }).press('Enter');
    await expect(card.getByRole('status')).toHaveText('Approved');
    await expect.poll(badge).toBe('');
    expect(await bare.call('get_profile')).toMatch(/^Error: “Editor \(2\)” is not approved yet/);
  });

  await test.step('it reads its own spaces and kinds, and that is logged', async () => {
    await untilEmbedded(app);
    const search = () => editor.call('search', { query: 'how do I look after bread culture on holiday' });
    // A search gives up on a model that takes too long, as it may on a busy machine.
    await expect.poll(search).toContain('https://kitchen.example/starter');
    const found = await search();
    expect(found).not.toMatch(/Kestrel|peanuts|bakery/);
    expect(await editor.call('read_source', { source: /\[source (\S+)\]/.exec(found)[1] })).toContain('> Keep a stiff');
    await expect.poll(() => editor.call('get_profile')).toContain('City: Porto');
    expect(await editor.call('get_profile')).not.toContain('peanuts');
    await card.getByLabel('Health').click();
    await expect
      .poll(() => editor.call('get_context', { prompt: 'Where should I eat on Friday?' }))
      .toContain('peanuts');
    expect(await editor.call('search', { query: 'x'.repeat(1_001) })).toMatch(/^Error: .*longer than 1,000 characters/);
    const log = await app.visit(app.url('options.html#activity'));
    await expect(log.getByRole('listitem').last()).toContainText(/Editor \(tool\).*at its request.*Keep a stiff/);
    await log.close();
  });

  await test.step('its notes are its own', async () => {
    const note = { text: 'I live in Oslo. The card is 4242 4242 4242 4242.' };
    expect(await editor.call('remember_note', note)).toMatch(/^Error: .*not allowed/);
    await card.getByLabel('May write notes').click();
    await app.setSettings({ paused: true });
    await expect.poll(() => editor.call('remember_note', note)).toMatch(/^Error: .*paused/);
    await app.setSettings({ paused: false });
    expect(await editor.call('remember_note', note)).toBe('The note is remembered.');
    const { title, turns } = (await storedSources(app)).find(({ kind }) => kind === 'note');
    expect([title, turns[0].author]).toEqual(['Note from Editor', 'assistant']);
    expect(turns[0].text).not.toContain('4242 4242');
    // More than two minutes' share, in case a new minute begins meanwhile.
    const flood = await Promise.all(Array.from({ length: 61 }, () => bare.call('remember_note', note)));
    expect(flood).toContain('Error: This tool sent more than 30 notes in a minute.');
  });

  await test.step('for others, it reads public spaces alone', async () => {
    await options.getByRole('navigation').getByRole('link', { name: 'Sharing' }).click();
    await options.getByLabel('Shop is public').click();
    await expect.poll(async () => (await app.engine.sharing.rules()).spaces.at(-1).isPublic).toBe(true);
    await expectAccessible(options);
    await options.getByRole('navigation').getByRole('link', { name: 'Tools' }).click();
    await card.getByLabel('Answers other people').click();
    await expect.poll(() => editor.call('get_profile')).toBe('There are no facts to give.');
    const found = await editor.call('search', { query: 'bakery sourdough Porto' });
    expect(found).toContain('opens at seven');
    expect(found).not.toMatch(/Porto|fridge|Kestrel/);
    expect(await editor.call('remember_note', { text: 'Hello.' })).toMatch(/^Error: .*not allowed/);
  });

  await test.step('it opens no TCP port, and outlives its host', async () => {
    expect((await stat(join(home, '.throughline'))).mode & 0o777).toBe(0o700);
    // Only Linux shows a process's sockets as files.
    if (process.platform !== 'linux') return;
    const [host] = await processesNaming(`host\0${home}`);
    for (const pid of [host, editor.pid]) expect((await socketsOf(pid)).tcp).toBe(0);
    expect((await socketsOf(host)).unix).toBeGreaterThan(0);
    await options.getByRole('navigation').getByRole('link', { name: 'Activity' }).click();
    process.kill(host, 'SIGKILL');
    await expect.poll(() => editor.call('get_profile')).toBe('There are no facts to give.');
    expect((await readdir(join(home, '.throughline'))).filter((name) => name.endsWith('.sock'))).toHaveLength(1);
    await options.getByRole('navigation').getByRole('link', { name: 'Tools' }).click();
  });

  await test.step('revoked, switched off, locked and closed each say so', async () => {
    const refusal = () => editor.call('get_profile');
    await card.getByRole('button', { name: 'Revoke' }).click();
    await expect.poll(refusal).toMatch(/^Error: The user has revoked/);
    await options.getByRole('button', { name: 'Switch off' }).click();
    await expect.poll(refusal).toMatch(/^Error: Tools are switched off.*not open/);
    await options.getByRole('button', { name: 'Switch on' }).click();
    await expect(options.getByText('Ready for tools')).toBeVisible();
    await holdKey(app, (await app.engine.vault.setPassphrase('correct horse battery')).master);
    await app.setSettings({ hasPassphrase: true });
    await app.control.evaluate(`chrome.runtime.sendMessage({ route: 'lockNow', input: {} })`);
    expect(await refusal()).toMatch(/^Error: Throughline is locked/);
    await app.kill();
    await expect.poll(refusal).toMatch(/^Error: The browser is closed/);
    await app.relaunch();
    await expect.poll(refusal).toMatch(/^Error: Throughline is locked/);
  });

  await throughline('mcp', 'uninstall');
  expect(await readdir(join(app.profileDir, 'NativeMessagingHosts'))).toEqual([]);
  expect(await editor.call('get_profile')).toMatch(/^Error: .*throughline mcp install/);
  for (const { client } of [bare, editor]) await client.close();
});
