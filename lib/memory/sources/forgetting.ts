import { reportMark } from '../../core/intake/identity';
import { type Source, siteOf } from '../../core/source';
import { printOfReport } from '../../core/turns/prints';
import type { RowWrite } from '../../store/store';
import type { ForgottenSources, PreparedRemoval } from './derived-part';
import type { SourceAccess } from './derived-values';
import { type DroppedText, withDroppedText } from './dropped-text';
import { type KeptOut, type Refusal, withRefusal } from './kept-out';
import { mergeSources } from './merge-sources';
import type { SourceChange, SourceRecords, Tombstone } from './records';
import { type ForgottenPart, printsOfChat, withoutPart } from './trim';
import { areRevisions, asVersion, hasVersions } from './versions';

/** All that it takes to undo a forgetting. */
export type Forgotten = {
  /** The sources as they were before, whether they were forgotten whole or in part. */
  sources: Source[];
  dropped: Map<string, DroppedText>;
  /** The tombstones that earlier forgettings had left, which Undo must restore. */
  tombstones: Map<string, Tombstone | undefined>;
  /** By source: what was left of it, and the date of its refusal. */
  left: Map<string, Source>;
  refusedAt: Map<string, number | undefined>;
  derived: PreparedRemoval[];
};

type ForgettingParts = SourceAccess & {
  records: SourceRecords;
  now(): number;
  /** Prepares the removal of everything derived from the forgotten sources. */
  underive(loss: ForgottenSources): PreparedRemoval[];
};

type ForgetPlan = { ids: string[]; trims?: Required<Pick<SourceChange, 'before' | 'after'>>[]; isExpired?: boolean };

const isThere = (source: Source | undefined): source is Source => source !== undefined;

/**
 * The record that stops a forgotten chat or report from being captured again. Pages have none, since a new visit may
 * capture them.
 */
function refusalOf(source: Source, left: Source | undefined, at: number): Refusal | undefined {
  const prints = left?.trims?.at(-1)?.prints;
  if (prints) return prints.length > 0 ? { of: 'turns', at, prints } : undefined;
  if (source.kind === 'chat') return { of: 'chat', at, prints: printsOfChat(source) };
  const isReport = source.url?.includes(reportMark);
  return isReport ? { of: 'turns', at, prints: [printOfReport(source.turns.map(({ text }) => text))] } : undefined;
}

/** A page gets a second tombstone for its text as a version, which another device or a backup may hold. */
function tombstonesOf(source: Source, now: number, isExpired?: boolean): Tombstone[] {
  const mayBeVersion = hasVersions(source) && source.url && !source.versionOf && !isExpired;
  const digests = mayBeVersion ? [source.digest, asVersion(source).digest] : [source.digest];
  return digests.map((digest) => ({ digest, at: Math.max(now, source.capturedAt), isExpired }));
}

const turnsIn = ({ turns, earlier = [] }: Source): number =>
  turns.length + earlier.flatMap((each) => each.turns).length;

/** Forgets sources, whole or in part, and undoes that. */
export class Forgetting {
  constructor(private readonly parts: ForgettingParts) {}

  async #read(ids: string[]): Promise<Source[]> {
    return (await this.parts.records.read(ids)).filter(isThere);
  }

  /** The artifacts and reports of these chats. */
  async #reportsOf(sources: Source[]): Promise<Source[]> {
    const chats = new Set(sources.flatMap(({ kind, url }) => (kind === 'chat' && url ? [url] : [])));
    if (chats.size === 0) return [];
    const sites = new Set([...chats].map(siteOf));
    const near = this.parts.index.entries().filter(({ kind, site }) => kind === 'document' && sites.has(site));
    const documents = await this.#read(near.map(({ id }) => id));
    return documents.filter(
      ({ url = '' }) => url.includes(reportMark) && chats.has(url.split(reportMark)[0] as string),
    );
  }

  /** The other versions of a page that say mostly the same as this one. */
  async #revisionsOf(source: Source): Promise<Source[]> {
    const read = async (digests: string[]): Promise<Source[]> =>
      this.#read(await Promise.all(digests.map((digest) => this.parts.records.idOf(digest))));
    const [page] = source.versionOf ? await read([source.versionOf]) : [source];
    const family = page?.versions ? [page, ...(await read(page.versions))] : [];
    return family.filter((other) => areRevisions(source, other));
  }

  /** Forgets the sources, together with a chat's reports and the versions of a page that have mostly the same text. */
  forget(asked: string[]): Promise<Forgotten> {
    return this.parts.changes.run(async () => {
      const now = this.parts.now();
      const found = await this.#read(asked);
      const others = await this.#reportsOf(found);
      for (const source of found) others.push(...(await this.#revisionsOf(source)));
      return this.forgetOnly([...new Set([...asked, ...others.map(({ id }) => id)])], now);
    });
  }

  /**
   * Forgets exactly these sources, without their reports or versions: for time limits, restores and sync. Call within
   * the change queue.
   */
  forgetOnly(ids: string[], now: number, isExpired?: boolean): Promise<Forgotten> {
    return this.#carryOut({ ids, isExpired }, now);
  }

  /** Forgets a part of each source, and the whole source if nothing would be left. */
  forgetPart(ids: string[], part: ForgottenPart): Promise<Forgotten> {
    return this.parts.changes.run(async () => {
      const now = this.parts.now();
      const sources = await this.#read(ids);
      const dropped = await this.parts.records.droppedFrom(sources);
      const plans = sources.map((before) => ({
        before,
        after: withoutPart(withDroppedText(before, dropped.get(before.id)), part, now),
      }));
      const trims = plans.flatMap(({ before, after }) => (after ? [{ before, after }] : []));
      return this.#carryOut({ ids: plans.flatMap(({ before, after }) => (after ? [] : [before.id])), trims }, now);
    });
  }

  async #carryOut({ ids, trims = [], isExpired }: ForgetPlan, now: number): Promise<Forgotten> {
    const { store, records, underive } = this.parts;
    const whole = await this.#read(ids);
    const tombstones = whole.flatMap((source) => tombstonesOf(source, now, isExpired));
    const buried = await Promise.all(tombstones.map(({ digest }) => records.idOf(digest)));
    const earlier = await store.read<Tombstone>('tombstones', buried);
    const sources = [...whole, ...trims.map(({ before }) => before)];
    const left = new Map(trims.map(({ after }) => [after.id, after]));
    const dropped = await records.droppedFrom(sources);
    const known = await store.read<KeptOut>(
      'keptOut',
      sources.map(({ id }) => id),
    );
    const keptOut = sources.flatMap((source, at) => {
      const refusal =
        !isExpired && refusalOf(withDroppedText(source, dropped.get(source.id)), left.get(source.id), now);
      return refusal ? [{ key: source.id, value: withRefusal(known[at], source.digest, refusal) }] : [];
    });
    // The activity log may have quoted a version under the id of its page, so the page's quotations go too.
    const pages = await Promise.all(whole.flatMap(({ versionOf }) => (versionOf ? [records.idOf(versionOf)] : [])));
    const quoted = [
      ...trims
        .filter(({ before, after }) => turnsIn(after) !== turnsIn(before) || before.shortened)
        .map(({ after }) => after.id),
      ...pages,
    ];
    const derived = underive({ gone: ids, cut: quoted, sources });
    const writes: RowWrite[] = [
      ...ids.map((key): RowWrite => ({ table: 'sources', key })),
      ...[...ids, ...left.keys()].map((key): RowWrite => ({ table: 'dropped', key })),
      ...buried.map((key, at): RowWrite => ({ table: 'tombstones', key, value: tombstones[at] })),
      ...keptOut.map(({ key, value }): RowWrite => ({ table: 'keptOut', key, value })),
      ...derived.flatMap((removal) => removal.writes),
    ];
    await records.save(trims, writes, ids);
    for (const { apply } of derived) apply();
    const refusedAt = new Map(
      keptOut.map(({ key, value }) => [key, value.refusals.findLast(({ of }) => of !== 'pause')?.at]),
    );
    return {
      sources,
      dropped,
      tombstones: new Map(buried.map((id, at) => [id, earlier[at]])),
      left,
      refusedAt,
      derived,
    };
  }

  /** Brings back what was forgotten. It is joined with whatever has been captured of the same source since. */
  undo(forgotten: Forgotten): Promise<void> {
    return this.parts.changes.run(() => this.#undo(forgotten, this.parts.now()));
  }

  async #undo({ sources, dropped, tombstones, left, refusedAt, derived }: Forgotten, now: number): Promise<void> {
    const { store, records } = this.parts;
    const ids = sources.map(({ id }) => id);
    const [stored, keptOut] = await Promise.all([records.read(ids), store.read<KeptOut>('keptOut', ids)]);
    const saves = sources.flatMap((source, at): SourceChange[] => {
      const [before, rest] = [stored[at], left.get(source.id)];
      // The rest of this source was forgotten later, and only that forgetting's Undo may restore it.
      if (!before && rest) return [];
      const trims = before?.trims?.filter((trim) => trim.at !== rest?.trims?.at(-1)?.at);
      const isUntouched = !before || JSON.stringify(before) === JSON.stringify(rest);
      const whole = withDroppedText(source, dropped.get(source.id));
      const after = isUntouched ? source : mergeSources(whole, { ...before, trims });
      return [{ before, after: { ...after, changedAt: now } }];
    });
    const learned = derived.map(({ undo }) => undo(saves.map(({ after }) => after)));
    const keptOutById = new Map(ids.map((id, at) => [id, keptOut[at]]));
    const writes = saves.flatMap(({ after: { id: key } }): RowWrite[] => {
      const held = keptOutById.get(key);
      const refusals = held?.refusals.filter(({ of, at }) => of === 'pause' || at !== refusedAt.get(key));
      return [
        { table: 'dropped', key, value: dropped.get(key) },
        ...(held ? [{ table: 'keptOut' as const, key, value: { ...held, refusals } }] : []),
      ];
    });
    const unburied = [...tombstones].map(([key, value]): RowWrite => ({ table: 'tombstones', key, value }));
    await records.save(saves, [...writes, ...unburied, ...learned.flatMap((prepared) => prepared.writes)]);
    for (const { apply } of learned) apply();
  }
}
