import type { Author, Capture } from '../../lib/core/capture';
import type { BackupEntry } from '../../lib/memory/backup/entries';

/** Every source has this word, so that one search lists them all. */
export const commonWord = 'specimen';

/** Where the extension reads its own clock, all that is known is that it did so `after` some moment. */
export type Time = number | { after: number };

export type KeptTurn = { author: Author; text: string; at: Time };

/** All that a user can tell about a source. */
export type KeptSource = {
  kind: string;
  url?: string;
  title: string;
  turns: KeptTurn[];
  /** The texts that a merge has set aside as edited or regenerated. */
  replaced?: string[];
  visits: Time[];
  pins: { quote: string; at: Time }[];
  space?: string;
  neverShare?: true;
  neverShorten?: true;
  isPrivate?: true;
};

/** A fact that the user wrote. */
export type KeptFact = { subject: string; slot: string; value: string; at: Time; pinned?: true; space?: string };

export type Kept = KeptSource | KeptFact;

/** One source or fact, from before it is handed in until after it is forgotten. */
export type Item<State extends Kept = Kept> = {
  /** A word that only its texts have. */
  mark: string;
  /** What was last acknowledged or seen. Nothing, before it is stored and once it is forgotten. */
  promised?: State;
  /** What may rightly be there instead, because a kill took the answer away. */
  unanswered: (State | undefined)[];
  wasKept: boolean;
  /** When it was forgotten, and how many engines had died by then. */
  forgotten?: { at: number; deaths: number };
  rowId?: string;
  /** How it first came, to be handed in again later. */
  origin?: { capture?: Capture; entry?: BackupEntry; exported?: object };
};

export type Promised<State extends Kept> = Item<State> & { promised: State };

/** The item, what it is to become, and what it may be on the way there. */
export type Change<State extends Kept = Kept> = [item: Item<State>, to: State | undefined, ...onTheWay: State[]];

export const marksIn = (text: string): string[] => [...new Set(text.toLowerCase().match(/mark\d+x/g))];

export const isForgotten = (item: Item): boolean => item.wasKept && !item.promised && item.unanswered.length === 0;
const isKept = (item: Item): item is Promised<Kept> => item.promised !== undefined && item.unanswered.length === 0;
export const isKeptSource = (item: Item): item is Promised<KeptSource> => isKept(item) && 'turns' in item.promised;
export const isKeptFact = (item: Item): item is Promised<KeptFact> => isKept(item) && 'slot' in item.promised;

/** What the memory should hold, worked out from what was asked and answered. None of the product's merging is used. */
export class Model {
  readonly items = new Map<string, Item>();
  /** These are checked like any other, but never picked. */
  readonly fixed = new Set<Item>();
  engineDeaths = 0;
  #made = 0;

  constructor(readonly random: () => number) {}

  newMark(): string {
    return `mark${this.#made++}x`;
  }

  newItem<State extends Kept>(mark: string = this.newMark()): Item<State> {
    const item: Item<State> = { mark, unanswered: [], wasKept: false };
    this.items.set(item.mark, item);
    return item;
  }

  pick<Fitting extends Item>(most: number, fits: (item: Item) => item is Fitting): Fitting[];
  pick(most: number, fits: (item: Item) => unknown): Item[];
  pick(most: number, fits: (item: Item) => unknown): Item[] {
    const fitting = [...this.items.values()].filter((item) => !this.fixed.has(item) && fits(item));
    return Array.from({ length: most }).flatMap(() => fitting.splice(Math.floor(this.random() * fitting.length), 1));
  }

  /** The changes may have happened once `work` begins, and must have once it resolves. */
  async change<Result>(changes: Change[], work: () => Promise<Result>): Promise<Result> {
    for (const [item, ...states] of changes) item.unanswered.push(...states);
    const result = await work();
    for (const [item, to] of changes) this.settle(item, to);
    return result;
  }

  /** For words that were part of a source, which itself stays. */
  noteForgotten(mark: string): void {
    this.settle(Object.assign(this.newItem(mark), { wasKept: true }), undefined);
  }

  settle(item: Item, state: Kept | undefined): void {
    item.promised = state;
    item.unanswered = [];
    item.wasKept ||= state !== undefined;
    item.forgotten = state ? undefined : (item.forgotten ?? { at: Date.now(), deaths: this.engineDeaths });
  }
}
