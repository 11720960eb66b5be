import { readFile } from 'node:fs/promises';
import { BlobReader, TextWriter, ZipReader } from '@zip.js/zip.js';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { rewording, writerServer } from './support/writer-server';

test('a training set is exported, with and without the writer', async ({ app }) => {
  const page = await app.visit(app.url('options.html#data'));
  const section = page.getByRole('region', { name: 'Training set' });
  const press = (name: string) => section.getByRole('button', { name, exact: true }).press('Enter');
  async function saved(name: string) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(name)]);
    const entries = await new ZipReader(new BlobReader(new Blob([await readFile(await download.path())]))).getEntries();
    expect(entries.map(({ filename }) => filename)).toEqual(['sft.jsonl', 'dpo.jsonl', 'README.md']);
    const texts = entries.map((entry) => (entry.directory ? '' : entry.getData(new TextWriter())));
    return (await Promise.all(texts)).join('');
  }
  await press('Export a training set');
  await expect(section.getByRole('alert')).toContainText('There is nothing to learn from');

  for (const note of ['I live in Lisbon.', 'I moved to Porto.', 'I am allergic to peanuts.']) await app.saveNote(note);
  await expect.poll(async () => (await app.engine.profile.facts()).length).toBe(3);
  const plain = await saved('Export a training set');
  expect(plain).toMatch(/"chosen":.*You live in Porto.*"rejected":.*You live in Lisbon/);
  expect(plain).not.toContain('peanuts');
  await expect(section).toContainText(/Saved \d+ examples and 3 preference pairs/);
  expect(await app.engine.activity.list()).toMatchObject([{ destination: 'training', way: 'training' }]);

  const server = await writerServer();
  try {
    await app.engine.writer.choose({ kind: 'endpoint', url: server.url, model: 'sample-model', key: '' });
    await press('Allow');
    await expect(section.getByRole('button', { name: 'Allow' })).toBeHidden();
    await section.getByLabel('Health').check();
    server.reply = () => {};
    await press('Export a training set');
    await expect.poll(() => server.requests.length).toBe(1);
    await expectAccessible(page);
    await press('Cancel');
    await expect(section.getByRole('alert')).toHaveText('Cancelled. Nothing was saved.');

    const honestly = rewording((text) => `<think>Hm.</think>For context: ${text}`);
    server.reply = (response, body) => server.requests.length < 4 && honestly(response, body);
    await press('Export a training set');
    await expect.poll(() => server.requests.length).toBe(4);
    const varied = await saved('Save now');
    expect(varied.match(/For context/g)).toHaveLength(2);
    expect(varied).toContain('You are allergic to peanuts');
    expect(JSON.stringify(server.requests)).not.toContain('peanuts');
    await expect(section).toContainText('The writer varied 2 examples.');
  } finally {
    await server.close();
  }
});
