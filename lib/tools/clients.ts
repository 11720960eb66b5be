import { ChangeQueue } from '../memory/change-queue';
import { digestOf } from '../memory/ingest/identity';
import { type Destination, type Grant, toolPrefix } from '../memory/sharing/policy';
import type { Sharing } from '../memory/sharing/sharing';
import type { Store } from '../memory/store/store';
import { type Caller, toolLimits } from './calls';

/** `id` is a digest of the name and key that it calls with. `name` is that name, made unique. */
type Known = { id: string; name: string; hasKey: boolean; askedAt: number; isRefused?: boolean };

/** One that is neither refused nor has a grant waits for the user. */
export type ToolClient = Known & { grant?: Grant };

export const isWaiting = ({ grant, isRefused }: ToolClient): boolean => !grant && !isRefused;
export const destinationOf = ({ name }: Pick<Known, 'name'>): Destination => `${toolPrefix}${name}`;
/** Both the client and the Tools page show it, so that the user can tell which program is asking. */
export const codeOf = ({ id }: Known): string => id.slice(0, 6).toUpperCase();

function freeName(claimed: string, taken: string[]): string {
  const words = claimed.normalize('NFKC').match(/[\p{L}\p{M}\p{N}._@/+-]+/gu) ?? [];
  const plain = words.join(' ').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const base = [...plain].slice(0, toolLimits.nameLength).join('').trim() || 'Unnamed';
  for (let number = 1; ; number++) {
    const name = number === 1 ? base : `${base} (${number})`;
    if (!taken.some((other) => other.toLowerCase() === destinationOf({ name }).toLowerCase())) return name;
  }
}

/** The programs that have asked to use the memory on this device. */
export class Clients {
  readonly #turns = new ChangeQueue();

  constructor(
    private readonly store: Store,
    private readonly sharing: Sharing,
    private readonly onChange: () => void,
  ) {}

  list(): Promise<ToolClient[]> {
    return this.#turns.run(async () => (await this.#read()).map((known) => this.#withGrant(known)));
  }

  /** A caller that is new joins those that wait. Nothing, if too many do. */
  async meet({ name, key }: Caller): Promise<ToolClient | undefined> {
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

  #withGrant(known: Known): ToolClient {
    return known.isRefused ? known : { ...known, grant: this.sharing.rules.grants[destinationOf(known)] };
  }

  async #read(): Promise<Known[]> {
    const [stored] = await this.store.read<{ clients: Known[] }>('preferences', ['tools']);
    return stored?.clients ?? [];
  }

  async #write(clients: Known[]): Promise<void> {
    await this.store.commit([{ table: 'preferences', key: 'tools', value: { clients } }]);
    this.onChange();
  }
}
