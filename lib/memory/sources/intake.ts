import type { ChatCapture, DocumentCapture, Lead, TextCapture } from '../../core/capture';
import { type Admitted, identityOf } from '../../core/intake/admit';
import { digestOf } from '../../core/intake/identity';
import type { Source } from '../../core/source';
import { keepTurns } from '../../core/turns/keep-turns';
import { printsOf } from '../../core/turns/prints';
import type { Store, Write } from '../../store/store';
import { Aliases } from './aliases';
import { cleanedLike } from './clean-source';
import { withDropped } from './dropped';
import { isRefusedReport, type KeptOut, lifted, withoutRefused, withRefusal } from './kept-out';
import { withLead } from './leads';
import { mergeCapture, mergeReading } from './merge';
import { asPast } from './misdated';
import type { CaptureOutcome, Records, Saved, Tombstone } from './records';
import { untrimmed } from './trim';
import type { Copy } from './versions';

/** One source's rows while captures are merged into it. */
type Draft = {
  id: string;
  digest: string;
  before?: Source;
  after?: Source;
  movedFrom?: Source;
  tombstone?: Tombstone;
  keptOut?: KeptOut;
  /** Changes to its tombstone and to what is kept out. */
  writes: Write[];
};

type Parts = { store: Store; records: Records; isStored(id: string): boolean };

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const textsOf = ({ turns }: Source): string[] => turns.map(({ text }) => text);

function keepOut(draft: Draft, keptOut: KeptOut): void {
  draft.keptOut = keptOut;
  draft.writes.push({ table: 'keptOut', key: draft.id, value: keptOut });
}

/** The user wants back what they had forgotten. */
function bringBack(draft: Draft, now: number): void {
  if (draft.keptOut) keepOut(draft, lifted(draft.keptOut, now));
  if (draft.tombstone) draft.writes.push({ table: 'tombstones', key: draft.id });
  draft.tombstone = undefined;
  if (draft.after?.trims) draft.after = untrimmed(draft.after, now);
}

/** A chat that was forgotten without a note of its turns, as in version 1, is taken to have held all that is not being sent now. */
function noteForgottenTurns(draft: Draft, { turns, whole, madeUpIds }: ChatCapture): void {
  const { tombstone, after, keptOut, digest } = draft;
  const isNoted = keptOut?.refusals.some(({ of }) => of === 'chat');
  if (!tombstone || tombstone.isExpired || after || isNoted || whole || madeUpIds === 'sent') return;
  const firstSent = turns.findIndex(({ sentAt = -1, at = -1 }) => Math.max(sentAt, at) > tombstone.at);
  const prints = printsOf(firstSent < 0 ? turns : turns.slice(0, firstSent));
  keepOut(draft, withRefusal(keptOut, digest, { of: 'chat', at: tombstone.at, prints }));
}

/** What is left of a capture after all that the user said no to. */
function allowedOf(capture: TextCapture, draft: Draft, forgottenAt: number, now: number): TextCapture | undefined {
  if (capture.at <= forgottenAt) return undefined;
  if (capture.kind === 'chat') noteForgottenTurns(draft, capture);
  const refusals = draft.keptOut?.refusals ?? [];
  if (capture.kind !== 'chat' || capture.overrides === 'pause') return capture;
  const allowed = withoutRefused(capture, refusals, draft.after?.turns ?? [], now);
  return allowed && keepTurns(allowed, ({ at = capture.at, seenAt = at }) => seenAt > forgottenAt);
}

/** Merges captures into their sources, in memory, and then tells what is to be committed. */
export class Intake {
  readonly #drafts = new Map<string, Promise<Draft>>();
  readonly #aliases: Aliases;

  constructor(
    private readonly parts: Parts,
    private readonly now: number,
  ) {
    this.#aliases = new Aliases(parts.store);
  }

  async #read(digest: string): Promise<Draft> {
    const { store, records } = this.parts;
    const id = await store.rowId(digest);
    const [[before], [tombstone], [keptOut]] = await Promise.all([
      records.read([id]),
      store.read<Tombstone>('tombstones', [id]),
      store.read<KeptOut>('keptOut', [id]),
    ]);
    return { id, digest, before, after: before, tombstone, keptOut, writes: [] };
  }

  #draftOf(digest: string): Promise<Draft> {
    const draft = this.#drafts.get(digest) ?? this.#read(digest);
    this.#drafts.set(digest, draft);
    return draft;
  }

  /** Version 1 named a page by its address after redaction. */
  async #forgottenAt(capture: Admitted, { tombstone }: Draft): Promise<number> {
    const asRedacted = !tombstone && capture.kind === 'link' ? await identityOf(capture) : capture.digest;
    const found = asRedacted === capture.digest ? tombstone : (await this.#draftOf(asRedacted)).tombstone;
    return found ? asPast(found.at, this.now) : -1;
  }

  /** A text that was forgotten as a version stays so, unless it has been read again since. */
  async #keepVersion(version: Copy, of: Draft): Promise<void> {
    const draft = await this.#draftOf(version.digest);
    if (version.capturedAt <= asPast(draft.tombstone?.at ?? -1, this.now)) return;
    const known = draft.after;
    const visits = [...new Set([...(known?.visits ?? []), ...version.visits])].sort((a, b) => a - b);
    const pins = [...new Map([...(known?.pins ?? []), ...version.pins].map((pin) => [pin.quote, pin])).values()];
    const capturedAt = Math.max(version.capturedAt, known?.capturedAt ?? 0);
    draft.after = { ...(known ?? version), id: draft.id, visits, pins, capturedAt };
    draft.movedFrom = of.before;
  }

  async #isRefusedReport(report: DocumentCapture, { keptOut }: Draft): Promise<boolean> {
    if (!report.chat) return false;
    const digest = await this.#aliases.follow(await digestOf({ kind: 'chat', conversation: report.chat.conversation }));
    return isRefusedReport(report, keptOut?.refusals ?? [], (await this.#draftOf(digest)).keptOut?.refusals ?? []);
  }

  async #leadOf(capture: Admitted): Promise<Lead | undefined> {
    const lead = 'lead' in capture ? capture.lead : undefined;
    return lead?.from ? { ...lead, from: await this.parts.store.rowId(lead.from) } : lead;
  }

  async #merge(capture: Admitted, draft: Draft, isAskedBack: boolean): Promise<CaptureOutcome> {
    const { now } = this;
    if (capture.kind === 'paused') {
      keepOut(draft, withRefusal(draft.keptOut, draft.digest, { of: 'pause', at: capture.at, prints: capture.prints }));
      return 'forgotten';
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
    if (!allowed) return 'forgotten';
    const sofar = draft.after && cleanedLike(await this.#whole(draft.after), allowed);
    const { after, version } = mergeCapture(sofar, allowed, { id: draft.id, digest: draft.digest });
    const led = withLead(after, await this.#leadOf(capture), capture.at);
    // What is brought back has changed since its deletion, which a backup or another device may still hold.
    draft.after = isAskedBack && wasForgotten ? { ...led, changedAt: now } : led;
    if (version) await this.#keepVersion(version, draft);
    await this.#aliases.note(capture, after);
    if (!sofar) return 'added';
    return !version && isSame(textsOf(sofar), textsOf(after)) ? 'present' : 'updated';
  }

  /** With the text that can still be rescued, and not dated later than a capture that arrives now. */
  async #whole(source: Source): Promise<Source> {
    const dropped = await this.parts.records.droppedFrom([source]);
    return { ...withDropped(source, dropped.get(source.id)), capturedAt: asPast(source.capturedAt, this.now) };
  }

  /** A capture from before its source was forgotten is dropped, unless `bringsBack`. A later one starts the source anew. */
  async take(captures: Admitted[], bringsBack: boolean): Promise<CaptureOutcome[]> {
    const digests = await Promise.all(captures.map((capture) => this.#aliases.resolve(capture, this.parts.isStored)));
    const drafts = await Promise.all(digests.map((digest) => this.#draftOf(digest)));
    const outcomes: CaptureOutcome[] = [];
    for (const [at, capture] of captures.entries()) {
      const isAskedBack = bringsBack || (capture.kind === 'chat' && capture.overrides !== undefined);
      outcomes.push(await this.#merge(capture, drafts[at] as Draft, isAskedBack));
    }
    return outcomes;
  }

  async bringBack(digests: string[]): Promise<void> {
    for (const digest of digests) bringBack(await this.#draftOf(digest), this.now);
  }

  async result(): Promise<{ saves: Saved[]; writes: Write[] }> {
    const drafts = await Promise.all(this.#drafts.values());
    const saves = drafts.flatMap(({ before, after, movedFrom }): Saved[] =>
      after && !isSame(before, after) ? [{ before, after, movedFrom }] : [],
    );
    return { saves, writes: [...drafts.flatMap(({ writes }) => writes), ...this.#aliases.writes] };
  }
}
