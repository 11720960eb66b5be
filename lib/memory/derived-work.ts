import type { ChangeQueue } from '../core/async/change-queue';
import type { DerivedPart, ForgottenSources, PreparedRemoval } from './sources/derived-part';

/** Loads, derives and forgets for all derived parts alike. A part that fails does not hold up the others. */
export class DerivedWork {
  readonly #unloaded = new Map<string, unknown>();
  readonly #stalled = new Map<string, unknown>();

  constructor(
    private readonly parts: DerivedPart[],
    private readonly changes: ChangeQueue,
  ) {}

  /** The error of each part that could not be loaded or whose last step failed, by the part's name. */
  get failures(): Map<string, unknown> {
    return new Map([...this.#stalled, ...this.#unloaded]);
  }

  /** Queues the loading of each part, ahead of any later change. */
  load(): void {
    for (const part of this.parts)
      this.changes.run(async () => part.load?.()).catch((error) => this.#unloaded.set(part.name, error));
  }

  /** Works out some of what follows from new and changed sources. False when nothing waited. Throws if all that waited failed. */
  async deriveNext(shouldYield: () => boolean = () => false): Promise<boolean> {
    for (const part of this.parts) {
      try {
        const hasWorked = await part.deriveNext?.(shouldYield);
        this.#stalled.delete(part.name);
        if (hasWorked) return true;
      } catch (error) {
        this.#stalled.set(part.name, error);
      }
    }
    if (this.#stalled.size > 0) throw [...this.#stalled.values()][0];
    return false;
  }

  without(loss: ForgottenSources): PreparedRemoval[] {
    return this.parts.flatMap((part) => part.without?.(loss) ?? []);
  }
}
