import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { buildDir, commandFile, projectDir } from '../cli/system/folders';

const read = (...path: string[]) => readFile(join(...path), 'utf8');
const readJson = async (path: string) => JSON.parse(await read(projectDir, path));

/** Build tools that leave a few lines of their own in what they make. */
const tools = ['assemblyscript', 'wxt'];

test('an audit without the development packages sees every library that ships', async () => {
  const notices = (await read(buildDir, 'licences.txt')) + (await read(dirname(commandFile), 'licences.txt'));
  const shipped = [...notices.matchAll(/^={80}\n\n(\S+) (\d\S+) \(/gm)].map(([, name, version]) => ({ name, version }));
  const { packages } = await readJson('package-lock.json');
  const audited = Object.keys(packages)
    .filter((path) => !packages[path].dev)
    .map((path) => `${path.split('node_modules/').at(-1)} ${packages[path].version}`);
  const unseen = shipped.filter(({ name, version }) => !audited.includes(`${name} ${version}`));
  expect(new Set(unseen.map(({ name }) => name)), 'List what ships in bundled/package.json').toEqual(new Set(tools));

  const listed = Object.keys((await readJson('bundled/package.json')).dependencies);
  const unshipped = listed.filter((name) => !shipped.some((each) => each.name === name));
  expect(unshipped, 'Move what does not ship to devDependencies').toEqual([]);
});

test('the command imports only the packages that are installed with it', async () => {
  const folder = dirname(commandFile);
  const scripts = (await readdir(folder)).filter((name) => name.endsWith('.js'));
  const code = (await Promise.all(scripts.map((name) => read(folder, name)))).join('\n');
  const imported = [...code.matchAll(/^import .*"(?!node:|\.)([^"]+)";$/gm)].map(([, name]) => name);
  expect([...new Set(imported)]).toEqual(Object.keys((await readJson('package.json')).dependencies));
});
