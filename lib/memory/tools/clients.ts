import { ChangeQueue } from '../../core/async/change-queue';
import { digestOf } from '../../core/intake/identity';
import { type Destination, type Grant, toolPrefix } from '../../core/sharing/policy';
import { type ToolCaller, toolLimits } from '../../core/tools/tool-calls';
import { isWaiting, type KnownTool, type ToolClient } from '../../core/tools/tool-client';
import { sealedSetting } from '../../store/sealed-setting';
import type { Store } from '../../store/store';
import type { Sharing } from '../sharing/sharing';

export const destinationOf = ({ name }: Pick<KnownTool, 'name'>): Destination => `${toolPrefix}${name}`;
function freeName(claimed: string, taken: string[]): string {
  const words = claimed.normalize('NFKC').match(/[\p{L}\p{M}\p{N}._@/+-]+/gu) ?? [];
  const plain = words.join(' ').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const base = [...plain].slice(0, toolLimits.nameLength).join('').trim() || 'Unnamed';
  for (let number = 1; ; number++) {
    const name = number === 1 ? base : `${base} (${number})`;
    if (!taken.some((other) => other.toLowerCase() === destinationOf({ name }).toLowerCase())) return name;
  }
}

const toolsSetting = sealedSetting<{ clients: KnownTool[] }>('tools', { clients: [] });

/** The programs that have asked to use the memory on this device. */
export class ToolClients {
  readonly #turns = new ChangeQueue();

  constructor(
    private readonly store: Store,
    private readonly sharing: Sharing,
    private readonly onChange: () => void,
  ) {}

  list(): Promise<ToolClient[]> {
    return this.#turns.run(async () => (await this.#read()).map((known) => this.#withGrant(known)));
  }

  /** The client for a caller. A new one is added as waiting for approval; undefined if too many are waiting. */
  async meet({ name, key }: ToolCaller): Promise<ToolClient | undefined> {
    const id = await digestOf({ kind: 'note', id: JSON.stringify([toolPrefix, name, key]) });
    return this.#turns.run(async () => {
      const all = await this.#read();
      const known = all.find((each) => each.id === id);
      if (known) return this.#withGrant(known);
      if (all.filter((each) => isWaiting(this.#withGrant(each))).length >= toolLimits.waitingClients) return undefined;
      const taken = [...all.map(destinationOf), ...Object.keys(this.sharing.rules.grants)];
      const met = { id, name: freeName(name, taken), hasKey: key !== '', askedAt: Date.now() };
      await this.#write([...all, met]);
      return met;
    });
  }

  /** A client that is `removed` may ask again, and a `refused` one may not. */
  decide(id: string, decision: Grant | 'refused' | 'removed'): Promise<void> {
    return this.#turns.run(async () => {
      const all = await this.#read();
      const known = all.find((each) => each.id === id);
      if (!known) return;
      const grant = typeof decision === 'string' ? undefined : decision;
      await this.sharing.edit({ action: 'grant', destination: destinationOf(known), grant });
      const left = decision === 'removed' ? [] : [{ ...known, isRefused: !grant }];
      await this.#write(all.flatMap((each) => (each === known ? left : [each])));
    });
  }

  #withGrant(known: KnownTool): ToolClient {
    return known.isRefused ? known : { ...known, grant: this.sharing.rules.grants[destinationOf(known)] };
  }

  async #read(): Promise<KnownTool[]> {
    return (await toolsSetting.read(this.store)).clients;
  }

  async #write(clients: KnownTool[]): Promise<void> {
    await toolsSetting.write(this.store, { clients });
    this.onChange();
  }
}
