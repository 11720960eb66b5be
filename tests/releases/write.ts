// Saves what this version stores, for every later one to open: npx tsx tests/releases/write.ts v3

import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toBase64 } from '../../lib/core/bytes/bytes';
import { factItem } from '../../lib/core/item';
import { newSecret, pairingCodeOf } from '../../lib/core/pairing';
import { printsOf } from '../../lib/core/turns/prints';
import { backupSecret, writeBackup } from '../../lib/memory/backup/file';
import { backupEntriesOf } from '../../lib/memory/backup/gather';
import { keepPassphrase, keptSecret } from '../../lib/memory/backup/kept-secret';
import { withTracesSealed } from '../../lib/memory/backup/traces';
import { noSites } from '../../lib/memory/sync/choices';
import { Sync } from '../../lib/memory/sync/sync';
import { addToInbox } from '../../lib/store/inbox';
import { PassphraseLock } from '../../lib/store/lock';
import { catchUp, newProfile, openMemory, storedIn } from '../../scripts/node/memory';
import { nodeModels } from '../../scripts/node/models';
import { captures, forgottenDay, laterCaptures, passphrase, pausedTurn, savedAt, sites, waitingNote } from './sample';

const folder = fileURLToPath(new URL(process.argv[2], import.meta.url));
const log = join(folder, 'sync');
await mkdir(folder);
await mkdir(log);

const profile = newProfile();
const memory = await openMemory(profile, await nodeModels(), () => savedAt);
await memory.sources.remember(captures);
await catchUp(memory);
const sources = await storedIn(memory);
const idOf = (word) => sources.find(({ title, turns }) => `${title} ${turns[0].text}`.includes(word)).id;
const factOf = (slot) => memory.profile.facts().find((fact) => fact.slot === slot);
await memory.sources.pin(idOf('sourdough'), 'Grey liquid on top');
await memory.forgetting.forget([idOf('night train')]);
await memory.sources.mark(idOf('HG601'), { space: 'work', neverShare: true });
await memory.graph.topics.rename(memory.graph.clustering.topicOf(idOf('sourdough')), 'Baking');
await memory.profile.correct({ action: 'reject', factId: factOf('allergy').id });
await memory.profile.correct({ action: 'add', claim: { subject: 'user', slot: 'diet', value: 'vegetarian' } });
await memory.sharing.edit({ action: 'space', space: { id: 'work', name: 'Workshop' } });
await memory.sharing.edit({ action: 'grant', destination: 'chat.example', grant: { spaces: ['personal'], kinds: [] } });
await memory.sharing.release({ id: '1', destination: 'chat.example', way: 'panel', items: [factItem(factOf('city'))] });
await memory.metabolism.shortenWeakest(1);
const paused = { kind: 'paused', conversation: 'chat.example:2', prints: printsOf([pausedTurn]), at: savedAt };
await memory.sources.remember([...laterCaptures, paused]);
await memory.forgetting.forgetPart(
  [(await storedIn(memory)).find(({ title }) => title === 'Sample tea').id],
  forgottenDay,
);
await catchUp(memory);
await keepPassphrase(memory.store, passphrase);

const place = {
  list: async () =>
    new Map(await Promise.all((await readdir(log)).map(async (name) => [name, (await stat(join(log, name))).size]))),
  read: (name) => readFile(join(log, name)),
  write: (name, bytes) => writeFile(join(log, name), bytes),
  remove: (name) => rm(join(log, name)),
};
const sync = await Sync.pair(memory, () => place, { name: 'Sample laptop', isJoining: false, secret: newSecret() });
await sync.choices.changeSites(noSites, sites);
await sync.round({ willEmbed: false, isAsked: true, onStep() {}, onTaken() {} });
await writeFile(join(folder, 'pairing-code.txt'), `${pairingCodeOf(sync.state)}\n`);

const settings = {
  mode: 'allow-list',
  paused: true,
  automatic: ['chat.example'],
  contextBudget: 2_000,
  hasPassphrase: true,
  autoLockMinutes: 60,
};
const lastBackup = { at: savedAt, folder: 'since 2026-12-26', file: 'a', sources: 8 };
const backups = { backupDays: 1, hasChosenBackups: true, isBackupKeyUnsaved: true, lastBackup };
const local = { settings: { agreed: true, tools: true, ...settings, ...sites, ...backups } };
await writeFile(join(folder, 'settings.json'), JSON.stringify(local));

for (const [name, secret] of [['plain'], ['encrypted', await backupSecret(passphrase)]]) {
  const all = backupEntriesOf(memory, { ...sites, settings }, { onDone() {}, onDamaged() {} });
  const entries = secret ? all : withTracesSealed(all, memory, await keptSecret(memory.store));
  await writeFile(join(folder, `${name}.throughline`), writeBackup(entries, savedAt, secret));
}

const { database, slots } = profile;
await addToInbox(database, await database.public.get('inboxKey'), waitingNote);
await new PassphraseLock(slots).setPassphrase(passphrase);
const tables = {};
for (const table of database.tables) {
  const [keys, rows] = [await table.toCollection().primaryKeys(), await table.toArray()];
  tables[table.name] = keys.map((key, at) => [key, toBase64(rows[at])]);
}
const keyFile = toBase64(await slots[0].read());
await writeFile(
  join(folder, 'database.json'),
  JSON.stringify({ version: database.backendDB().version, keyFile, tables }),
);
