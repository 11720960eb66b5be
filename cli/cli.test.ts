import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { commandOf } from './arguments';
import { unpack } from './extension/extension';
import { withGranted } from './extension/granted';
import { frameOf, messagesIn } from './mcp/frames';
import { placesOn } from './mcp/places';
import { extensionId } from './system/extension-ids';

async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'throughline-cli-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

const read = (chunks, largest) => Readable.from(messagesIn(Readable.from(chunks), largest)).toArray();

it('reads the same messages however the stream is cut', async () => {
  const messages = fc.array(fc.record({ text: fc.string({ unit: 'binary' }) }, { noNullPrototype: true }));
  await fc.assert(
    fc.asyncProperty(messages, fc.array(fc.nat(300)), async (sent, cuts) => {
      const bytes = Buffer.concat(sent.map(frameOf));
      const ends = [...cuts.sort((a, b) => a - b), undefined];
      expect(
        await read(
          ends.map((end, at) => bytes.subarray(ends[at - 1] ?? 0, end)),
          1000,
        ),
      ).toEqual(sent);
    }),
    { seed: 1 },
  );
});

it('refuses a large message by its first bytes', async () => {
  await expect(read([frameOf('x'.repeat(2000)).subarray(0, 4)], 1000)).rejects.toThrow('larger than 1,000 bytes');
});

it('names what is wrong with the arguments', () => {
  expect(commandOf([])).toEqual({ command: 'start' });
  expect(commandOf(['mcp', 'install', '--profile', 'a', '--profile=b'])).toMatchObject({ profiles: ['a', 'b'] });
  expect(() => commandOf(['dmeo'])).toThrow('There is no command "dmeo".');
  expect(() => commandOf(['demo', '--fast'])).toThrow('There is no option --fast.');
  expect(() => commandOf(['mcp', '--name'])).toThrow('--name needs a value.');
  expect(() => commandOf(['demo', '--profile', 'a'])).toThrow('--profile goes with');
});

it('registers with the browsers that have been run', async () => {
  const home = await scratch();
  const mac = 'Library/Application Support';
  for (const folder of ['.config/chromium', '.mozilla', `${mac}/Microsoft Edge`, `${mac}/Firefox`])
    await mkdir(join(home, folder), { recursive: true });
  const folders = (platform) =>
    placesOn({ platform, home }, {}).map(({ at }) => relative(home, join(at, '..')).replaceAll(sep, '/'));
  expect(folders('linux')).toEqual(['.config/chromium/NativeMessagingHosts', '.mozilla/native-messaging-hosts']);
  expect(folders('darwin')).toEqual([
    `${mac}/Microsoft Edge/NativeMessagingHosts`,
    `${mac}/Mozilla/NativeMessagingHosts`,
  ]);
});

it('unpacks the extension once for each version, and keeps the old one if the models do not arrive', async () => {
  const [packed, data] = [await scratch(), await scratch()];
  const target = join(data, 'extension');
  const addModel = (folder) => writeFile(join(folder, 'model'), '');
  const offline = () => Promise.reject(new Error('offline'));
  await writeFile(join(packed, 'code'), 'one');
  await unpack(packed, target, addModel);
  await unpack(packed, target, offline);
  await writeFile(join(packed, 'code'), 'two');
  await expect(unpack(packed, target, offline)).rejects.toThrow('offline');
  expect([await readdir(data), await readFile(join(target, 'code'), 'utf8')]).toEqual([['extension'], 'one']);
  await unpack(packed, target, addModel);
  expect([await readdir(target), await readFile(join(target, 'code'), 'utf8')]).toEqual([
    ['code', 'model', 'stamp.txt'],
    'two',
  ]);
});

it('has a lockfile that lets no dependency run an install script', async () => {
  const { packages } = JSON.parse(await readFile(new URL('../package-lock.json', import.meta.url), 'utf8'));
  const running = Object.keys(packages).filter((path) => path && packages[path].hasInstallScript);
  expect(running, 'Delete their hasInstallScript lines: see .npmrc').toEqual([]);
});

it('starts the browser with the permissions that the user gave last time, and no others', async () => {
  const [extension, profile, spare] = [await scratch(), await scratch(), await scratch()];
  const manifest = { permissions: ['storage'], optional_permissions: ['downloads', 'nativeMessaging'] };
  await writeFile(join(extension, 'manifest.json'), JSON.stringify(manifest));
  expect(await withGranted(extension, profile, spare)).toBe(extension);
  const settings = { [extensionId]: { granted_permissions: { api: ['storage', 'nativeMessaging'] } } };
  await mkdir(join(profile, 'Default'));
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify({ extensions: { settings } }));
  const loaded = await withGranted(extension, profile, spare);
  expect(JSON.parse(await readFile(join(loaded, 'manifest.json'), 'utf8'))).toEqual({
    permissions: ['storage', 'nativeMessaging'],
    optional_permissions: ['downloads'],
  });
});
