import * as v from 'valibot';
import { Author, PageCapture, Reading } from '../../core/capture';
import { Count, SavedSettings, Sites } from '../../core/saved-settings';
import { FactMarks } from '../../core/sharing/fact-marks';
import { sensitivities, slotNames } from '../../core/slots';
import { budgets } from '../../core/storage-budget';
import { WrittenClaim } from '../facts/corrections';
import { KeptOut } from '../sources/kept-out';

const Time = v.pipe(v.number(), v.minValue(0));
const Digest = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
const Mark = v.optional(v.literal(true));
const Flag = v.optional(v.boolean());
const Place = v.optional(v.number());
const Days = v.optional(v.pipe(v.number(), v.minValue(1)));
export const PortableMarks = v.object({ space: v.optional(v.string()), neverShare: Flag });

const Turn = v.pipe(
  v.object({
    id: v.string(),
    author: Author,
    speaker: v.optional(v.string()),
    page: Place,
    gapBefore: Mark,
    gapAfter: Mark,
    loose: Mark,
    exported: Mark,
    isCut: Mark,
    at: Time,
    text: v.string(),
    cuts: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.nonEmpty()),
  }),
  v.check(({ text, cuts }) => cuts.at(-1) === text.length && cuts.every((cut, at) => cut >= (cuts[at - 1] ?? 0))),
);

/** A source as backups and sync carry it: without its row id, and with digests in its leads. */
const PortableSource = v.object({
  ...PortableMarks.entries,
  digest: Digest,
  kind: v.picklist(['page', 'selection', 'link', 'document', 'note', 'chat']),
  url: v.optional(v.pipe(v.string(), v.url(), v.regex(/^https?:/i))),
  title: v.string(),
  turns: v.pipe(v.array(Turn), v.nonEmpty()),
  earlier: v.optional(v.array(v.object({ at: Time, turns: v.array(Turn) }))),
  versions: v.optional(v.array(Digest)),
  versionOf: v.optional(Digest),
  trims: v.optional(
    v.array(
      v.object({ at: Time, prints: v.array(v.number()), period: v.optional(v.object({ from: Time, to: Time })) }),
    ),
  ),
  untrimmedAt: v.optional(Time),
  visits: v.array(PageCapture.entries.at),
  readings: v.optional(v.array(Reading)),
  leads: v.optional(v.array(v.object({ search: v.optional(v.string()), from: v.optional(Digest), at: Time }))),
  pins: v.array(v.object({ quote: v.string(), at: Time })),
  uses: v.optional(v.array(Time)),
  neverShorten: Flag,
  isPrivate: Flag,
  shortened: v.optional(
    v.object({
      form: v.picklist(['summary', 'gist']),
      at: Time,
      gist: v.object({
        topic: v.array(v.string()),
        tone: v.picklist(['neutral', 'curious', 'pleased', 'worried', 'frustrated', 'sad']),
      }),
      stamp: v.number(),
      length: v.number(),
      hasGrown: Mark,
    }),
  ),
  capturedAt: Time,
  changedAt: Time,
});

const Meaning = v.object({
  subject: v.number(),
  slot: v.picklist(slotNames),
  negative: v.boolean(),
  terms: v.array(v.number()),
});
const Stamp = { id: Digest, at: Time };
/** What a backup holds, one to a line. */
export const BackupEntry = v.variant('type', [
  v.object({
    type: v.literal('source'),
    source: PortableSource,
    /** When it was last forgotten. All that it holds was captured after that. */
    outlived: v.optional(Time),
    /** One for each passage: a scale, and the vector's signed bytes. */
    vectors: v.optional(
      v.object({
        model: v.string(),
        values: v.array(v.nullable(v.tuple([v.number(), v.pipe(v.string(), v.base64())]))),
      }),
    ),
  }),
  v.object({ type: v.literal('tombstone'), digest: Digest, at: Time, isExpired: Flag }),
  v.object({ type: v.literal('kept-out'), ...KeptOut.entries }),
  v.object({ type: v.literal('alias'), name: Digest, digest: Digest, awaits: v.optional(v.picklist(['id', 'no id'])) }),
  v.object({
    type: v.literal('correction'),
    correction: v.variant('kind', [
      v.object({ ...Stamp, kind: v.literal('written'), claim: WrittenClaim, replaces: v.optional(Meaning) }),
      v.object({ ...Stamp, kind: v.picklist(['confirmed', 'pinned', 'rejected']), meaning: Meaning }),
    ]),
  }),
  v.object({
    type: v.literal('sharing'),
    rules: v.object({
      spaces: v.array(v.object({ id: v.string(), name: v.string(), keepDays: Days, isPublic: Flag, isOffSync: Flag })),
      sites: v.record(v.string(), v.object({ ...PortableMarks.entries, keepDays: Days })),
      facts: v.record(v.string(), FactMarks),
      grants: v.record(
        v.string(),
        v.object({ spaces: v.array(v.string()), kinds: v.array(v.picklist(sensitivities)) }),
      ),
      guarded: v.optional(v.array(v.picklist(sensitivities))),
      removedOffSync: v.optional(v.array(v.string())),
    }),
  }),
  v.object({
    type: v.literal('arrangement'),
    aliases: v.record(v.string(), v.number()),
    topics: v.record(v.string(), v.object({ name: v.optional(v.string()), isProject: Flag })),
    placed: v.record(Digest, v.nullable(v.number())),
  }),
  v.object({ type: v.literal('forms'), digests: v.array(Digest) }),
  v.object({ type: v.literal('sites'), excluded: Sites, allowed: Sites, chatOrigins: Sites }),
  v.object({
    type: v.literal('settings'),
    budget: v.pipe(Count, v.minValue(budgets.least), v.maxValue(budgets.most)),
    settings: v.optional(SavedSettings),
  }),
  v.object({ type: v.literal('trims'), digest: Digest, trims: PortableSource.entries.trims }),
  v.object({ type: v.literal('sealed'), backup: v.string() }),
]);
export type BackupEntry = v.InferOutput<typeof BackupEntry>;
export type EntryOf<Type extends BackupEntry['type']> = Extract<BackupEntry, { type: Type }>;
