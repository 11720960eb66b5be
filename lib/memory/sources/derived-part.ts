import type { Source } from '../../core/source';
import type { RowWrite } from '../../store/store';

/** A change that is prepared for a transaction, and shows in memory once `apply` is called after its commit. */
export type PreparedChange = { writes: RowWrite[]; apply(): void };

/**
 * The change that removes what was derived from forgotten sources. `undo` prepares the change that restores it for some
 * of them.
 */
export type PreparedRemoval = PreparedChange & { undo(sources: Source[]): PreparedChange };

/**
 * The ids of the sources that are forgotten whole (`gone`) or in part (`cut`), and those `sources` as they were before.
 */
export type ForgottenSources = { gone: string[]; cut: string[]; sources: Source[] };

/** Data that is derived from the sources, with how it is loaded, derived and forgotten. */
export type DerivedPart = {
  /** Names it to the user when its work fails, as in "Work on NAME failed". */
  name: string;
  /** Runs once, in the change queue, before any other change. */
  load?(): Promise<void>;
  /** Does one short step of pending work, and stops early once `shouldYield`. False when there was none. */
  deriveNext?(shouldYield: () => boolean): Promise<boolean>;
  /** Prepares this part's share of the transaction that forgets sources. */
  without?(loss: ForgottenSources): PreparedRemoval;
};
