import type { Pairing } from '../../core/pairing';
import { sealedSetting } from '../../store/sealed-setting';
import { syncSettingName } from '../../store/store';
import type { DeviceHead } from './files';
import type { LogParts } from './log-parts';
import type { OffSync } from './off-sync';

/** What a paired device keeps, other than versions. */
export type SyncState = Pairing & {
  device: string;
  name: string;
  /** How many heads this device has begun to write. */
  turn: number;
  nextPart: number;
  parts: LogParts;
  /** Parts that may be in the storage, and are not in the log. */
  trash: number[];
  /** The other devices, as last seen. */
  peers: DeviceHead[];
  /** The parts of each that have been taken in. */
  taken: Record<string, number[]>;
  /** Whether it has ever read all the other logs. Until then it may not know what is off sync, and so sends nothing. */
  hasCaughtUp: boolean;
  /** A device's log is gone, so some items may be in no log and have to be sent again. */
  hasOrphans?: boolean;
  offSync: OffSync;
  syncedAt?: number;
};

export const syncSetting = sealedSetting<SyncState | undefined>(syncSettingName, undefined);
