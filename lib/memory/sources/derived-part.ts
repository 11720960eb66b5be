import type { Source } from '../../core/source';
import type { Write } from '../../store/store';

/** A change that is prepared for a transaction, and shows in memory once `apply` is called after its commit. */
export type Prepared = { writes: Write[]; apply(): void };

/** What goes when sources are forgotten. `undo` prepares what comes back with some of them. */
export type Removal = Prepared & { undo(sources: Source[]): Prepared };

/** What a forgetting takes. Sources that are `gone` go whole, and those that are `cut` lose some text. `sources` are as they were. */
export type Loss = { gone: string[]; cut: string[]; sources: Source[] };

/** Something that the memory keeps beside its sources, and all that the memory does for it. */
export type DerivedPart = {
  /** Names it to the user when its work fails, as in "Work on NAME failed". */
  name: string;
  /** Runs once, as a change, before any other. */
  load?(): Promise<void>;
  /** Does a little of what waits, and stops early once `shouldYield`. False when nothing waited. */
  deriveNext?(shouldYield: () => boolean): Promise<boolean>;
  /** Its share of the transaction that forgets sources. */
  without?(loss: Loss): Removal;
};
