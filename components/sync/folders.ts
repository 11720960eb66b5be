import { engine } from '../state/engine';

/** Only Chromium has these, and the DOM's type definitions leave them out. */
type Picker = { showDirectoryPicker?(options: { id: string; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle> };
type Permissible = { requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState> };

export const canUseFolders = 'showDirectoryPicker' in globalThis;

/** Nothing if the user cancels. */
export async function pickFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  if (!canUseFolders) throw new Error('This browser cannot use a folder. Move sync to a bucket on the other device.');
  return (globalThis as Picker).showDirectoryPicker?.({ id: 'sync', mode: 'readwrite' }).catch((error: Error) => {
    if (error.name !== 'AbortError') throw error;
    return undefined;
  });
}

export async function allowFolder(): Promise<void> {
  const folder = (await engine.sync.folder()) as Permissible | undefined;
  if ((await folder?.requestPermission({ mode: 'readwrite' })) !== 'granted')
    throw new Error('Without your yes, the folder cannot be used.');
}
