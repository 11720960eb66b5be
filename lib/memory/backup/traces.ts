import { cipherIn } from '../../core/backup-header';
import { isSameThing, isWithinMeaning, type Meaning, meaningOf } from '../../core/fact-meaning/meaning';
import { claimKey } from '../../core/sharing/mark-ids';
import type { Correction } from '../facts/corrections';
import type { Memory } from '../memory';
import type { BackupEntry, EntryOf } from './entries';
import { type BackupSecret, backupReader, secretFor, writeBackup } from './file';

// A "trace" is a digest of something that the memory no longer holds. It lets its holder confirm a guess at the text,
// so plain backups encrypt traces.

/** The facts that the memory still holds as text. Digests of these reveal nothing more. */
type HeldFacts = { meanings: Meaning[]; factKeys: Set<string> };

/** Keeps a sealed entry well below the longest line of a backup. */
const sealedLength = 16_000_000;

function heldFactsIn({ profile }: Memory): HeldFacts {
  const claims = [
    ...profile.statements.entries().flatMap(([, { turns }]) => turns.flatMap(({ statements }) => statements)),
    ...profile.corrections().flatMap((correction) => (correction.kind === 'written' ? [correction.claim] : [])),
  ];
  return {
    meanings: claims.map(meaningOf),
    factKeys: new Set([...claims.map(claimKey), ...profile.facts().map(({ id }) => id)]),
  };
}

/** The part of the meaning that the memory still holds as text. */
function heldPartOf(meaning: Meaning, { meanings }: HeldFacts): Meaning | undefined {
  const alike = meanings.filter((told) => isSameThing(told, meaning));
  if (alike.some((told) => isWithinMeaning(meaning, told))) return meaning;
  return alike[0] && { ...meaning, terms: alike[0].terms };
}

function heldCorrection(correction: Correction, told: HeldFacts): Correction | undefined {
  if (correction.kind === 'written')
    return { ...correction, replaces: correction.replaces && heldPartOf(correction.replaces, told) };
  const meaning = heldPartOf(correction.meaning, told);
  return meaning && { ...correction, meaning };
}

function only<Value>(
  all: Record<string, Value>,
  isKept: (key: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).filter(([key, value]) => isKept(key, value)));
}

/** The entry without its traces. Undefined for the types not listed here, which are traces as a whole. */
async function openPartOf(entry: BackupEntry, memory: Memory, told: HeldFacts): Promise<BackupEntry | undefined> {
  switch (entry.type) {
    case 'sites':
    case 'settings':
    case 'forms':
      return entry;
    case 'alias': {
      // It may be a digest of opening turns that have been forgotten.
      const source = await memory.sources.read(await memory.store.rowId(entry.digest));
      return source && !source.trims ? entry : undefined;
    }
    case 'correction': {
      const correction = heldCorrection(entry.correction, told);
      return correction && { ...entry, correction };
    }
    case 'sharing':
      return { ...entry, rules: { ...entry.rules, facts: only(entry.rules.facts, (key) => told.factKeys.has(key)) } };
    case 'arrangement': {
      const isNamed = (id: number): boolean => memory.graph.subjects.count(id) > 0;
      return { ...entry, aliases: only(entry.aliases, (alias, subject) => isNamed(Number(alias)) && isNamed(subject)) };
    }
    default:
      return undefined;
  }
}

/** The source without the prints of its forgotten turns, and without the digests of its forgotten versions. */
async function openSourceOf(entry: EntryOf<'source'>, memory: Memory): Promise<BackupEntry> {
  const { trims, versions } = entry.source;
  const ids = await Promise.all((versions ?? []).map((digest) => memory.store.rowId(digest)));
  const source = {
    ...entry.source,
    trims: trims?.map((trim) => ({ ...trim, prints: [] })),
    versions: versions?.filter((_, at) => memory.index.placeOf(ids[at] as string)),
  };
  return { ...entry, source };
}

async function sealed(entries: BackupEntry[], secret: BackupSecret): Promise<BackupEntry> {
  let backup = '';
  for await (const piece of writeBackup(entries, 0, secret)) backup += piece;
  return { type: 'sealed', backup };
}

/** For a backup that is not encrypted: the entries that hold traces go into an encrypted backup within it. */
export async function* withTracesSealed(
  entries: AsyncIterable<BackupEntry>,
  memory: Memory,
  secret: BackupSecret,
): AsyncGenerator<BackupEntry> {
  const [told, waiting] = [heldFactsIn(memory), [] as BackupEntry[]];
  let length = 0;
  for await (const entry of entries) {
    if (entry.type === 'source' && entry.source.trims)
      waiting.push({ type: 'trims', digest: entry.source.digest, trims: entry.source.trims });
    // A restore must meet the deletions before any source.
    if (waiting.length > 0 && (entry.type === 'source' || length > sealedLength)) {
      yield await sealed(waiting.splice(0), secret);
      length = 0;
    }
    if (entry.type === 'source') {
      yield await openSourceOf(entry, memory);
      continue;
    }
    const open = await openPartOf(entry, memory, told);
    if (open) yield open;
    if (open === entry || JSON.stringify(open) === JSON.stringify(entry)) continue;
    waiting.push(entry);
    length += JSON.stringify(entry).length;
  }
  if (waiting.length > 0) yield await sealed(waiting, secret);
}

async function* unsealed(
  entries: AsyncIterable<BackupEntry>,
  typed: string,
  kept: BackupSecret | undefined,
): AsyncGenerator<BackupEntry> {
  let secret = kept;
  for await (const entry of entries) {
    const file = entry.type === 'sealed' ? new Blob([entry.backup]) : undefined;
    const cipher = file && (await cipherIn(file));
    if (cipher && cipher.salt !== secret?.salt) secret = typed ? await secretFor(cipher, typed) : undefined;
    if (file && secret) yield* (await backupReader(file, secret))(() => undefined);
    else yield entry;
  }
}

/** Opens what is sealed, with the secret that this memory keeps or with what the user typed. With neither, it stays sealed. */
export async function* withTracesOpened(
  entries: AsyncIterable<BackupEntry>,
  typed: string,
  kept: BackupSecret | undefined,
): AsyncGenerator<BackupEntry> {
  let last: EntryOf<'trims'> | undefined;
  for await (const entry of unsealed(entries, typed, kept)) {
    if (entry.type === 'trims') last = entry;
    else if (entry.type === 'source' && entry.source.digest === last?.digest)
      yield { ...entry, source: { ...entry.source, trims: last.trims } };
    else yield entry;
  }
}
