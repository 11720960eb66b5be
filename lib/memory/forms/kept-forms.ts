import { sealedSetting } from '../../store/sealed-setting';
import type { Store } from '../../store/store';

const formsKept = 100;
const formsSetting = sealedSetting<{ ids: string[] }>('forms', { ids: [] });

/** The row ids of the sources that hold answers to forms, latest first. */
export async function keptForms(store: Store): Promise<string[]> {
  return (await formsSetting.read(store)).ids;
}

export function keepForms(store: Store, ids: string[]): Promise<void> {
  return formsSetting.write(store, { ids: [...new Set(ids)].slice(0, formsKept) });
}
