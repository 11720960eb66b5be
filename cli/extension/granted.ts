import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extensionId } from '../system/extension-ids';
import { linkedCopy } from './linked-copy';

type Manifest = { permissions: string[]; optional_permissions: string[] };

/** Those that work while nobody is there to be asked again: scheduled backups and tools. */
const lasting = ['downloads', 'nativeMessaging'];

async function grantedIn(preferences: string): Promise<string[]> {
  try {
    const { extensions } = JSON.parse(await readFile(preferences, 'utf8'));
    return lasting.filter((name) => extensions.settings[extensionId].granted_permissions.api.includes(name));
  } catch {
    return [];
  }
}

/**
 * At its next start, a browser forgets what the user granted an extension that it was handed over DevTools. This gives the
 * folder to load: the extension, or a likeness of it in `spare` that holds those permissions from the start.
 */
export async function withGranted(extensionDir: string, profileDir: string, spare: string): Promise<string> {
  const files = ['Preferences', 'Secure Preferences'].map((name) => join(profileDir, 'Default', name));
  const granted = new Set((await Promise.all(files.map(grantedIn))).flat());
  if (granted.size === 0) return extensionDir;
  await linkedCopy(extensionDir, spare);
  const manifest: Manifest = JSON.parse(await readFile(join(extensionDir, 'manifest.json'), 'utf8'));
  manifest.permissions.push(...granted);
  manifest.optional_permissions = manifest.optional_permissions.filter((name) => !granted.has(name));
  await writeFile(join(spare, 'manifest.json'), JSON.stringify(manifest));
  return spare;
}
