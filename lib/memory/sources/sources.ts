import { dayMs } from '../../core/calendar';
import type { Capture } from '../../core/capture';
import { admit } from '../../core/intake/admit';
import type { SourceMarks } from '../../core/sharing/policy';
import { type Holding, isPartial, type Source, withUse } from '../../core/source';
import { firstTimeInInbox } from '../../store/inbox';
import type { SourceAccess } from './derived-values';
import { type Drained, drainInbox } from './drain-inbox';
import type { CaptureOutcome, SourceRecords } from './records';

type SourcesParts = SourceAccess & {
  records: SourceRecords;
  now(): number;
  /** Moves dates that lie ahead of the clock to before `limit`. Called within a change. */
  mendDates(limit: number): Promise<void>;
};

/** Takes in captures, reads sources, and keeps the user's marks on them. */
export class Sources {
  constructor(private readonly parts: SourcesParts) {}

  /** When this resolves the captures are stored, and can be found by their words. With `bringBack`, also those that were forgotten. */
  remember(captures: Capture[], { bringBack = false } = {}): Promise<CaptureOutcome[]> {
    const { changes, records, mendDates } = this.parts;
    return changes.run(async () => {
      const admitted = await Promise.all(captures.map(admit));
      const now = this.parts.now();
      const live = captures.filter(({ at }) => at > now - dayMs).map(({ at }) => at);
      await mendDates(live.reduce((a, b) => Math.min(a, b), now));
      return records.capture(admitted, now, { bringBack });
    });
  }

  drainInbox(): Promise<Drained> {
    const { changes, records, store, mendDates } = this.parts;
    return changes.run(async () => {
      const now = this.parts.now();
      await mendDates(Math.min(now, await firstTimeInInbox(store.database)));
      return drainInbox(store, records, now);
    });
  }

  async read(sourceId: string): Promise<Source | undefined> {
    return (await this.parts.records.read([sourceId]))[0];
  }

  /** How much the memory holds of the source with this digest. */
  async holding(digest: string): Promise<Holding> {
    const source = await this.read(await this.parts.records.idOf(digest));
    if (!source) return 'nothing';
    return isPartial(source) ? 'part' : 'all';
  }

  pin(sourceId: string, quote: string): Promise<void> {
    return this.#edit(sourceId, (source, at) => ({
      ...source,
      pins: [...source.pins.filter((pin) => pin.quote !== quote), { quote, at }],
    }));
  }

  unpin(sourceId: string): Promise<void> {
    return this.#edit(sourceId, (source) => ({ ...source, pins: [] }));
  }

  /** The user has opened or inserted the source, which strengthens it. */
  noteUse(sourceId: string): Promise<void> {
    return this.#edit(sourceId, withUse);
  }

  setNeverShorten(sourceId: string, neverShorten: boolean): Promise<void> {
    return this.#edit(sourceId, (source) => ({ ...source, neverShorten }));
  }

  /** A move counts as a use, so that the new space's time limit starts from today. */
  mark(sourceId: string, marks: SourceMarks): Promise<void> {
    return this.#edit(sourceId, (source, now) => ({ ...(marks.space ? withUse(source, now) : source), ...marks }));
  }

  #edit(sourceId: string, change: (source: Source, now: number) => Source): Promise<void> {
    const { changes, records, now } = this.parts;
    return changes.run(() => records.edit(sourceId, change, now()));
  }
}
