import type { ChatCapture, DocumentCapture, Lead, TextCapture } from '../../core/capture';
import { type AdmittedCapture, identityOf } from '../../core/intake/admit';
import { digestOf } from '../../core/intake/identity';
import type { Source } from '../../core/source';
import { keepTurns } from '../../core/turns/keep-turns';
import { printsOf } from '../../core/turns/prints';
import type { RowWrite, Store } from '../../store/store';
import { Aliases } from './aliases';
import { cleanedLike } from './clean-source';
import { withDroppedText } from './dropped-text';
import { isRefusedReport, type KeptOut, withoutRefused, withRefusal, withRefusalsLifted } from './kept-out';
import { withVisitLead } from './leads';
import { mergeCapture, mergeReading } from './merge-capture';
import { asPast } from './misdated';
import type { CaptureOutcome, SourceChange, SourceRecords, Tombstone } from './records';
import { untrimmed } from './trim';
import type { SourceCopy } from './versions';

/** One source's rows while captures are merged into it. */
type SourceDraft = {
  id: string;
  digest: string;
  before?: Source;
  after?: Source;
  movedFrom?: Source;
  tombstone?: Tombstone;
  keptOut?: KeptOut;
  /** Changes to its tombstone and to what is kept out. */
  writes: RowWrite[];
};

type IntakeParts = { store: Store; records: SourceRecords; isStored(id: string): boolean };

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const textsOf = ({ turns }: Source): string[] => turns.map(({ text }) => text);

function keepOut(draft: SourceDraft, keptOut: KeptOut): void {
  draft.keptOut = keptOut;
  draft.writes.push({ table: 'keptOut', key: draft.id, value: keptOut });
}

/** Lifts everything that keeps the source, or parts of it, from being captured again. */
function bringBack(draft: SourceDraft, now: number): void {
  if (draft.keptOut) keepOut(draft, withRefusalsLifted(draft.keptOut, now));
  if (draft.tombstone) draft.writes.push({ table: 'tombstones', key: draft.id });
  draft.tombstone = undefined;
  if (draft.after?.trims) draft.after = untrimmed(draft.after, now);
}

/**
 * Version 1 forgot a chat without recording its turns. Assume that it held every captured turn before the first one
 * sent since.
 */
function noteForgottenTurns(draft: SourceDraft, { turns, whole, madeUpIds }: ChatCapture): void {
  const { tombstone, after, keptOut, digest } = draft;
  const isNoted = keptOut?.refusals.some(({ of }) => of === 'chat');
  if (!tombstone || tombstone.isExpired || after || isNoted || whole || madeUpIds === 'sent') return;
  const firstSent = turns.findIndex(({ sentAt = -1, at = -1 }) => Math.max(sentAt, at) > tombstone.at);
  const prints = printsOf(firstSent < 0 ? turns : turns.slice(0, firstSent));
  keepOut(draft, withRefusal(keptOut, digest, { of: 'chat', at: tombstone.at, prints }));
}

/** The capture without what the user has forgotten or said during a pause. */
function allowedOf(
  capture: TextCapture,
  draft: SourceDraft,
  forgottenAt: number,
  now: number,
): TextCapture | undefined {
  if (capture.at <= forgottenAt) return undefined;
  if (capture.kind === 'chat') noteForgottenTurns(draft, capture);
  const refusals = draft.keptOut?.refusals ?? [];
  if (capture.kind !== 'chat' || capture.overrides === 'pause') return capture;
  const allowed = withoutRefused(capture, refusals, draft.after?.turns ?? [], now);
  return allowed && keepTurns(allowed, ({ at = capture.at, seenAt = at }) => seenAt > forgottenAt);
}

/** Merges captures into their sources in memory. `result` returns what has to be committed. */
export class Intake {
  readonly #drafts = new Map<string, Promise<SourceDraft>>();
  readonly #aliases: Aliases;

  constructor(
    private readonly parts: IntakeParts,
    private readonly now: number,
  ) {
    this.#aliases = new Aliases(parts.store);
  }

  async #read(digest: string): Promise<SourceDraft> {
    const { store, records } = this.parts;
    const id = await store.rowId(digest);
    const [[before], [tombstone], [keptOut]] = await Promise.all([
      records.read([id]),
      store.read<Tombstone>('tombstones', [id]),
      store.read<KeptOut>('keptOut', [id]),
    ]);
    return { id, digest, before, after: before, tombstone, keptOut, writes: [] };
  }

  #draftOf(digest: string): Promise<SourceDraft> {
    const draft = this.#drafts.get(digest) ?? this.#read(digest);
    this.#drafts.set(digest, draft);
    return draft;
  }

  /**
   * When the capture's source was forgotten, or -1. Version 1 identified a page by its redacted address, so that digest
   * is tried too.
   */
  async #forgottenAt(capture: AdmittedCapture, { tombstone }: SourceDraft): Promise<number> {
    const asRedacted = !tombstone && capture.kind === 'link' ? await identityOf(capture) : capture.digest;
    const found = asRedacted === capture.digest ? tombstone : (await this.#draftOf(asRedacted)).tombstone;
    return found ? asPast(found.at, this.now) : -1;
  }

  /** Stores an earlier text of a page as a source of its own, unless it was forgotten and has not been read since. */
  async #keepVersion(version: SourceCopy, of: SourceDraft): Promise<void> {
    const draft = await this.#draftOf(version.digest);
    if (version.capturedAt <= asPast(draft.tombstone?.at ?? -1, this.now)) return;
    const known = draft.after;
    const visits = [...new Set([...(known?.visits ?? []), ...version.visits])].sort((a, b) => a - b);
    const pins = [...new Map([...(known?.pins ?? []), ...version.pins].map((pin) => [pin.quote, pin])).values()];
    const capturedAt = Math.max(version.capturedAt, known?.capturedAt ?? 0);
    draft.after = { ...(known ?? version), id: draft.id, visits, pins, capturedAt };
    draft.movedFrom = of.before;
  }

  async #isRefusedReport(report: DocumentCapture, { keptOut }: SourceDraft): Promise<boolean> {
    if (!report.chat) return false;
    const digest = await this.#aliases.follow(await digestOf({ kind: 'chat', conversation: report.chat.conversation }));
    return isRefusedReport(report, keptOut?.refusals ?? [], (await this.#draftOf(digest)).keptOut?.refusals ?? []);
  }

  async #leadOf(capture: AdmittedCapture): Promise<Lead | undefined> {
    const lead = 'lead' in capture ? capture.lead : undefined;
    return lead?.from ? { ...lead, from: await this.parts.store.rowId(lead.from) } : lead;
  }

  async #merge(capture: AdmittedCapture, draft: SourceDraft, isAskedBack: boolean): Promise<CaptureOutcome> {
    const { now } = this;
    if (capture.kind === 'paused') {
      keepOut(draft, withRefusal(draft.keptOut, draft.digest, { of: 'pause', at: capture.at, prints: capture.prints }));
      return 'paused';
    }
    const wasForgotten = Boolean(draft.tombstone || draft.after?.trims);
    if (isAskedBack) bringBack(draft, now);
    const forgottenAt = isAskedBack ? -1 : await this.#forgottenAt(capture, draft);
    if (capture.kind === 'reading') {
      if (!draft.after || capture.at <= forgottenAt) return 'forgotten';
      draft.after = mergeReading(draft.after, capture);
      return 'present';
    }
    if (capture.kind === 'document' && (await this.#isRefusedReport(capture, draft))) return 'forgotten';
    const allowed = allowedOf(capture, draft, forgottenAt, now);
    if (!allowed)
      return forgottenAt < 0 && draft.keptOut?.refusals.every(({ of }) => of === 'pause') ? 'paused' : 'forgotten';
    const sofar = draft.after && cleanedLike(await this.#whole(draft.after), allowed);
    const { after, version } = mergeCapture(sofar, allowed, { id: draft.id, digest: draft.digest });
    const led = withVisitLead(after, await this.#leadOf(capture), capture.at);
    // Date it now, so that it wins over the deletion that a backup or another device may still hold.
    draft.after = isAskedBack && wasForgotten ? { ...led, changedAt: now } : led;
    if (version) await this.#keepVersion(version, draft);
    await this.#aliases.note(capture, after);
    if (!sofar) return 'added';
    return !version && isSame(textsOf(sofar), textsOf(after)) ? 'present' : 'updated';
  }

  /** The source with its rescuable text, and with `capturedAt` moved back if that lies in the future. */
  async #whole(source: Source): Promise<Source> {
    const dropped = await this.parts.records.droppedFrom([source]);
    return { ...withDroppedText(source, dropped.get(source.id)), capturedAt: asPast(source.capturedAt, this.now) };
  }

  /** A capture from before its source was forgotten is dropped, unless `bringsBack`. A later one starts the source anew. */
  async take(captures: AdmittedCapture[], bringsBack: boolean): Promise<CaptureOutcome[]> {
    const digests = await Promise.all(captures.map((capture) => this.#aliases.resolve(capture, this.parts.isStored)));
    const drafts = await Promise.all(digests.map((digest) => this.#draftOf(digest)));
    const outcomes: CaptureOutcome[] = [];
    for (const [at, capture] of captures.entries()) {
      const isAskedBack = bringsBack || (capture.kind === 'chat' && capture.overrides !== undefined);
      outcomes.push(await this.#merge(capture, drafts[at] as SourceDraft, isAskedBack));
    }
    return outcomes;
  }

  async bringBack(digests: string[]): Promise<void> {
    for (const digest of digests) bringBack(await this.#draftOf(digest), this.now);
  }

  async result(): Promise<{ saves: SourceChange[]; writes: RowWrite[] }> {
    const drafts = await Promise.all(this.#drafts.values());
    const saves = drafts.flatMap(({ before, after, movedFrom }): SourceChange[] =>
      after && !isSame(before, after) ? [{ before, after, movedFrom }] : [],
    );
    return { saves, writes: [...drafts.flatMap(({ writes }) => writes), ...this.#aliases.writes] };
  }
}
