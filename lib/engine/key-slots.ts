import type { KeySlot } from '../store/key-files';

/** Only workers have this, and the DOM's type definitions leave it out. */
type SyncAccess = {
  write(bytes: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
  close(): void;
};

function slotIn(file: FileSystemFileHandle): KeySlot {
  return {
    read: async () => new Uint8Array(await (await file.getFile()).arrayBuffer()),
    // A writable stream would write a copy and leave the old key's blocks behind.
    async write(bytes) {
      const access = await (
        file as unknown as { createSyncAccessHandle(): Promise<SyncAccess> }
      ).createSyncAccessHandle();
      try {
        if (access.write(bytes, { at: 0 }) < bytes.length) throw new Error('The disk is too full to store a key.');
        access.truncate(bytes.length);
        access.flush();
      } finally {
        access.close();
      }
    },
  };
}

/** Two files in the origin's private file system, which unlike IndexedDB keeps no log of earlier values. */
export async function openKeySlots(): Promise<KeySlot[]> {
  const folder = await navigator.storage.getDirectory();
  return Promise.all(
    ['keys-a', 'keys-b'].map(async (name) => slotIn(await folder.getFileHandle(name, { create: true }))),
  );
}
