import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { describe, expect, it } from 'vitest';
import { bookmarksFile, bytesOf, chatgptChat, claudeChat, zipOf } from '../../../tests/fixtures/exports';
import { chosenOf, read } from '../../../tests/support/importing';
import { batchesOf } from './batches';

const chats = (...ids) => ids.map((id) => chatgptChat(id, ['Crème brûlée?\nAnd 焼き菓子?', 'Torch it.']));
const namesOf = ({ captures }) => captures.map(({ conversation, url }) => conversation ?? url);
const png = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
const sideFiles = {
  'image.png': png,
  'user.json': { email: 'sample@example.org' },
  'chat.html': '<html><p>Torch it.</p></html>',
  'shared_conversations.json': [{ id: 's', conversation_id: 'a' }],
  'file-AbCdEfGh12345678-notes.md': '# An upload',
  'file_00000000aaaabbbbcccc.dat': chats('uploaded'),
};

describe('reads like the clean file', () => {
  const json = JSON.stringify(chats('a', 'b'), null, 2);
  const tar = () => packTar([{ header: { name: 'Takeout/a.json', size: Buffer.byteLength(json) }, body: json }]);
  it.each(
    Object.entries({
      'a byte-order mark': () => `\ufeff${json}`,
      CRLF: () => json.replaceAll('\n', '\r\n'),
      'UTF-16': () => Buffer.from(`\ufeff${json}`, 'utf16le'),
      'UTF-16, big-endian and unmarked': () => Buffer.from(json, 'utf16le').swap16(),
      'a re-zipped folder': () => zipOf({ 'My export/conversations.json': json, '__MACOSX/._conversations.json': png }),
      ZIP64: () => zipOf({ 'conversations.json': json }, { zip64: true }),
      'a zip in a zip': async () => zipOf({ 'Activity/part-0001.zip': await zipOf({ 'conversations.json': json }) }),
      'split files': () => zipOf({ 'conversations-000.json': chats('a'), 'conversations-001.json': chats('b') }),
      gzip: () => gzipSync(json),
      tgz: async () => gzipSync(await tar()),
    }),
  )('with %s', async (_, make) => {
    expect((await read({ download: await make() })).items).toEqual((await read({ 'a.json': json })).items);
  });
});

describe('an export’s other files', () => {
  it.each([
    ['in its zip', async (files) => ({ 'export.zip': await zipOf({ 'a.png': png, 'README.txt': 'Hello', ...files }) })],
    [
      'in its folder',
      (files) => Object.fromEntries(Object.entries(files).map(([name, file]) => [`export/${name}`, file])),
    ],
    ['chosen with it', (files) => files],
  ])('are neither documents nor failures %s', async (_, arrange) => {
    const found = await read(await arrange({ ...sideFiles, 'conversations.json': chats('a') }));
    expect(namesOf(found)).toEqual(['chatgpt:a']);
    expect([found.documents, found.failures]).toEqual([[], []]);
  });

  it('stay out even when the export itself cannot be read, or is in another part', async () => {
    const found = await read({
      'a.zip': await zipOf({ ...sideFiles, 'conversations.json': '[{"title": "A' }),
      'b.zip': await zipOf({ 'Takeout/My Activity/Gemini Apps/upload.pdf': '%PDF-1.7' }),
    });
    expect([found.documents, found.failures]).toEqual([[], [expect.stringContaining('cut off')]]);
  });

  it('include the documents in a zip beside the nested export', async () => {
    const outer = { 'a.zip': await zipOf({ 'upload.md': 'Text' }), 'b.zip': await zipOf({ 'c.json': chats('a') }) };
    expect((await read({ 'all.zip': await zipOf(outer) })).leftOut).toEqual(['all.zip/a.zip/upload.md']);
  });

  it('do not include documents that were chosen with it, or lie in another folder', async () => {
    const found = await read({
      'conversations.json': chats('a'),
      'notes.md': '[A link](https://example.org) first',
      'home/claude/conversations.json': [claudeChat('b', ['Hello'])],
      'home/bookmarks.html': bookmarksFile('<DT><A HREF="https://a.example/">A</A>'),
      'home/page.html': '<p>Hello</p>',
      'home/scan.pdf': '%PDF-1.7',
      'home/photo.png': png,
    });
    expect(namesOf(found)).toEqual(['chatgpt:a', 'https://a.example/', 'claude:b']);
    expect(found.documents.map(({ format }) => format).sort()).toEqual(['html', 'pdf', 'text']);
    expect([found.leftOut, found.failures]).toEqual([['home/photo.png'], []]);
  });
});

describe('names the cause, and reads the other files', () => {
  const nested = async (depth) => (depth ? zipOf({ 'inner.zip': await nested(depth - 1) }) : chats('deep'));
  const spaces = () => Buffer.alloc(101e6, ' ');
  const understated = async () => {
    const zip = await zipOf({ 'conversations.json': `[${' '.repeat(2e6)}]` }, { zip64: false });
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    return zip;
  };
  it.each([
    ['not a chat export', 'setup.exe', () => png],
    ['not a chat export', 'package.json', () => ({ name: 'sample' })],
    ['is empty', 'conversations.json', () => ''],
    ['holds no conversations', 'conversations.json', () => []],
    ['cut off', 'conversations.json', () => '[{"title": "A'],
    [
      'Claude’s list of download links',
      'manifest-1.json',
      () => ({ data_files: [{ export_url: 'https://example.org' }] }),
    ],
    ['encrypted', 'a.zip', () => zipOf({ 'conversations.json': chats('x') }, { password: 'sample', zipCrypto: true })],
    ['damaged or cut off', 'a.zip', async () => (await zipOf({ 'conversations.json': chats('x') })).subarray(0, 200)],
    ['damaged or cut off', 'a.zip', understated],
    ['holds no files', 'a.zip', () => zipOf({})],
    ['nested more than 4 deep', 'a.zip', () => nested(5)],
    ['inflates past the limit', 'a.zip', () => zipOf({ 'conversations.json': spaces() })],
    ['inflates past the limit', 'a.gz', () => gzipSync(spaces())],
  ])('%s: %s', async (cause, name, make) => {
    const found = await read({ [name]: await make(), 'z.json': chats('z') });
    expect(found.failures).toEqual([expect.stringContaining(cause)]);
    expect(namesOf(found)).toEqual(['chatgpt:z']);
  });

  it('when JSON in a zip is cut off after some conversations', async () => {
    const cut = bytesOf(chats('a', 'b')).subarray(0, -50);
    const found = await read({
      'a.zip': await zipOf({ 'conversations-000.json': cut, 'conversations-001.json': chats('c') }),
    });
    expect(namesOf(found)).toEqual(['chatgpt:a', 'chatgpt:c']);
    expect(found.failures).toEqual([expect.stringContaining('cut off')]);
  });
});

it('reads a text file in a Windows code page, with its line ends', async () => {
  const { documents } = await read({ 'a.txt': Buffer.from('Crème\r\nbrûlée\r\n', 'latin1') });
  expect(documents[0].text).toBe('Crème\nbrûlée\n');
});

it('reports progress that only grows, and skips what was handled', async () => {
  const many = (name) => Array.from({ length: 600 }, (_, at) => chatgptChat(`${name}${at}`, ['Hello']));
  const chosen = chosenOf({ 'a.zip': await zipOf({ 'a.json': many('a'), 'b.json': many('b'), 'c.png': png }) });
  const batches = [];
  for await (const batch of batchesOf(chosen, 1_199)) batches.push(batch);
  expect(batches.flatMap(({ items }) => items.map(({ name }) => name))).toEqual(['Sample b599', 'a.zip/c.png']);
  const [first, second, last] = batches.map(({ done }) => done);
  expect([first > 0.3, first < second, last]).toEqual([true, true, 1]);
});
