import type { Store } from '../../store/store';

const formsKept = 100;

/** The row ids of the sources that hold answers to forms, latest first. */
export async function keptForms(store: Store): Promise<string[]> {
  return (await store.read<{ ids: string[] }>('preferences', ['forms']))[0]?.ids ?? [];
}

export function keepForms(store: Store, ids: string[]): Promise<void> {
  return store.commit([{ table: 'preferences', key: 'forms', value: { ids: [...new Set(ids)].slice(0, formsKept) } }]);
}
