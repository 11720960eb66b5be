import { expect, it } from 'vitest';
import { newProfile } from '../../scripts/node/memory';
import { sealedSetting } from './sealed-setting';
import { Store } from './store';

it('keeps a setting sealed under its name, and reads the fallback while it is missing, deleted or damaged', async () => {
  const { database, slots } = newProfile();
  const store = await Store.open(database, slots);
  const theme = sealedSetting('theme', { colour: 'plain' });
  expect(await theme.read(store)).toEqual({ colour: 'plain' });

  await theme.write(store, { colour: 'turquoise' });
  expect(await theme.read(store)).toEqual({ colour: 'turquoise' });
  expect(Buffer.from(await database.preferences.get('theme')).includes('turquoise')).toBe(false);

  await store.commit([theme.row(undefined)]);
  expect([await theme.read(store), await database.preferences.count()]).toEqual([{ colour: 'plain' }, 0]);

  await database.preferences.put(new Uint8Array(64), 'theme');
  expect(await theme.read(store)).toEqual({ colour: 'plain' });
});
