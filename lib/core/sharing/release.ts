import type { Item } from '../item';
import type { Destination, Withheld } from './policy';

export type ReleaseWay = 'panel' | 'shortcut' | 'automatic' | 'form' | 'writer' | 'tool' | 'training';

/** Label and text are emptied once no source that spells them out is left, or with the fact that the user wrote. */
export type LoggedItem = Pick<Item, 'label' | 'text' | 'sourceIds' | 'factId'> & { againstPolicy?: boolean };

export type Release = {
  id: string;
  at: number;
  destination: Destination;
  way: ReleaseWay;
  items: LoggedItem[];
  failed?: boolean;
};

export const releasesKept = 2_000;

export type ReleaseRequest = {
  /** A random id. Asking twice with the same one logs once. */
  id: string;
  destination: Destination;
  way: ReleaseWay;
  items: Item[];
  /** The keys of withheld items that the user has released. */
  anyway?: string[];
  /** The keys of items that the user clicked on themselves. Only these may be private, and only from the panel or into a form. */
  clicked?: string[];
  /** Nothing goes unless everything may. */
  isWhole?: boolean;
};

/** Only `sent`, whose secrets are redacted, may be handed to the destination. `withheld` has the rest, by key. */
export type Released = { sent: Item[]; withheld: Record<string, Withheld> };
