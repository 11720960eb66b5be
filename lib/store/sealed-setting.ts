import type { RowWrite, Store } from './store';

/** One value that the engine keeps, sealed like all content. */
type SealedSetting<Value> = {
  /** The fallback, where the row is missing or damaged. */
  read(store: Store): Promise<Value>;
  write(store: Store, value: Value): Promise<void>;
  /** For a transaction with other rows. `undefined` deletes the setting. */
  row(value: Value | undefined): RowWrite;
};

/** `name` is the stored key: it must differ from every other sealed setting's, and never change. */
export function sealedSetting<Value extends object | undefined>(name: string, fallback: Value): SealedSetting<Value> {
  const table = 'preferences';
  const row = (value: Value | undefined): RowWrite => ({ table, key: name, value });
  return {
    read: async (store) => (await store.read<Value>(table, [name]))[0] ?? fallback,
    write: (store, value) => store.commit([row(value)]),
    row,
  };
}
