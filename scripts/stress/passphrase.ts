import { engineOf, holdKey, setSettings } from '../../cli/browser/control';
import type { RunningBrowser } from '../../cli/browser/launch';

/** Sets, changes and removes the passphrase as the Lock page does, and knows which ones may be in force. */
export class Passphrase {
  /** The one that was being set, if its answer never came, and the acknowledged one. '' is none. */
  #possible = [''];
  #made = 0;

  async change(browser: RunningBrowser, removes: boolean): Promise<void> {
    const [typed = ''] = this.#possible;
    const next = typed && removes ? '' : `sample passphrase ${this.#made++}`;
    const engine = engineOf(browser);
    this.#possible = [next, typed];
    const set = await (next
      ? engine.vault.setPassphrase(next, typed ? { typed } : undefined)
      : engine.vault.removePassphrase({ typed }));
    this.#possible = [next];
    if (set) await holdKey(browser, set.master);
    await setSettings(browser, { hasPassphrase: next !== '' });
  }

  /** False if the memory opens with none of them. */
  async open(browser: RunningBrowser): Promise<boolean> {
    const engine = engineOf(browser);
    const isOpen = (): Promise<boolean> => engine.work.status().then(Boolean, () => false);
    if (this.#possible.length === 1 && (await isOpen())) return true;
    for (const typed of this.#possible.filter(Boolean)) {
      const opened = await engine.vault.unlock({ typed }).catch(() => undefined);
      if (!opened) continue;
      await holdKey(browser, opened.master);
      this.#possible = [typed];
      return true;
    }
    if (!this.#possible.includes('')) return false;
    this.#possible = [''];
    return isOpen();
  }
}
