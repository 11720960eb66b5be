import { certainEnough, type Fact } from '../../core/fact';
import { type ClaimWording, digest, isSameFact, isWithinMeaning, type Meaning } from '../../core/fact-meaning/meaning';
import { canEndUnnamed, outdates, replaces, retracts } from '../../core/fact-meaning/succession';
import { corrected, writtenIn } from './corrected';
import type { Correction } from './corrections';
import { kindsOfClaim } from './sharing-labels';

type Entry = { fact: Fact; meaning: Meaning; lastSaid: number; isWritten: boolean };

function begin(said: ClaimWording, status: Fact['status']): Entry {
  const { subject, slot, value, negative, meaning, at } = said;
  const id = digest(JSON.stringify([meaning, at, status === 'past'])).toString(36);
  const sensitive = kindsOfClaim(said).length > 0;
  const fact: Fact = {
    id,
    subject,
    slot,
    value,
    status,
    from: at,
    confidence: 0,
    pinned: false,
    sensitive,
    evidence: [],
  };
  return { fact: negative ? { ...fact, negative } : fact, meaning, lastSaid: at, isWritten: false };
}

function cite({ fact }: Entry, { evidence }: ClaimWording): void {
  const last = fact.evidence.at(-1);
  const isRepeat =
    last?.sourceId === evidence?.sourceId && last?.turnId === evidence?.turnId && last?.quote === evidence?.quote;
  if (evidence && !isRepeat) fact.evidence.push(evidence);
}

/** The user's own spelling wins, and otherwise the fuller one. */
function support(entry: Entry, said: ClaimWording): void {
  const isFuller = !isWithinMeaning(said.meaning, entry.meaning) && said.confidence >= certainEnough;
  if (!said.evidence || (isFuller && !entry.isWritten)) {
    entry.fact.value = said.value;
    entry.meaning = said.meaning;
  }
  if (said.due) entry.fact.due = said.due;
  entry.isWritten ||= !said.evidence;
  entry.lastSaid = said.at;
  entry.fact.confidence = Math.max(entry.fact.confidence, said.confidence);
  cite(entry, said);
}

/** The facts as they stand after each thing said, in order. */
class Ledger {
  readonly entries: Entry[] = [];
  /** Entries by each of their terms and by their slot if it is single, so that a long history folds in linear time. */
  readonly #filed = new Map<string, Set<Entry>>();

  hold(said: ClaimWording): void {
    const open = this.#open(said, this.#near(said.meaning));
    const entry = open.find(({ meaning }) => isSameFact(meaning, said.meaning)) ?? this.#add(said, 'doubtful');
    support(entry, said);
    this.#file(entry);
    if (said.confidence < certainEnough) return;
    entry.fact.status = 'current';
    const replaced = open.filter((other) => other !== entry && replaces(said.meaning, other.meaning));
    const isChange = replaced.some(({ fact }) => fact.status === 'current');
    for (const other of replaced) this.#close(other, said);
    if (isChange) this.#closeDependants(said, open);
  }

  end(said: ClaimWording): void {
    if (said.confidence < certainEnough) return;
    const near = this.#near(said.meaning);
    const open = this.#open(said, near);
    const ended = open.filter(({ meaning }) => retracts(said.meaning, meaning));
    const isChange = ended.some(({ fact }) => fact.status === 'current');
    for (const entry of ended) {
      this.#close(entry, said);
      cite(entry, said);
    }
    if (isChange) this.#closeDependants(said, open);
    if (ended.length > 0 || said.stance === 'denied') return;
    const entry = near.findLast(({ meaning }) => isSameFact(meaning, said.meaning)) ?? this.#add(said, 'past');
    entry.fact.to ??= said.at;
    support(entry, said);
    this.#file(entry);
  }

  #closeDependants(said: ClaimWording, open: Entry[]): void {
    for (const entry of open)
      if (entry.lastSaid < said.at && outdates(said.meaning, entry.meaning)) this.#close(entry, said);
  }

  /** What was never believed leaves no history. */
  #close({ fact }: Entry, { at }: ClaimWording): void {
    if (fact.status === 'current') fact.status = 'past';
    fact.to ??= at;
  }

  #add(said: ClaimWording, status: Fact['status']): Entry {
    const entry = begin(said, status);
    this.entries.push(entry);
    return entry;
  }

  #open({ at }: ClaimWording, near: Entry[]): Entry[] {
    return near.filter(({ fact }) => fact.to === undefined && (fact.due?.to ?? at) >= at);
  }

  #file(entry: Entry): void {
    const { subject, slot, terms } = entry.meaning;
    for (const key of [...terms, ...(canEndUnnamed(slot) ? ['whole'] : [])]) {
      const name = `${subject} ${key}`;
      this.#filed.set(name, (this.#filed.get(name) ?? new Set<Entry>()).add(entry));
    }
  }

  #near({ subject, terms }: Meaning): Entry[] {
    return [...new Set([...terms, 'whole'].flatMap((key) => [...(this.#filed.get(`${subject} ${key}`) ?? [])]))];
  }
}

/** The profile that follows from all that was said, given in a fixed order for equal times, and the user's corrections. */
export class Fold {
  readonly #ledger = new Ledger();
  readonly #corrections: Correction[];
  #latest = Number.NEGATIVE_INFINITY;

  constructor(statements: ClaimWording[], corrections: Correction[]) {
    this.#corrections = corrections.toSorted((a, b) => a.at - b.at);
    this.#take(statements, writtenIn(this.#corrections));
  }

  /** Goes on with what was said since, so that a new chat does not cost the whole history. False if any of it is not later. */
  extend(statements: ClaimWording[]): boolean {
    const isLater = statements.every(({ at }) => at > this.#latest);
    if (isLater) this.#take(statements, []);
    return isLater;
  }

  facts(): Fact[] {
    const pins = this.#corrections.flatMap((correction) => (correction.kind === 'pinned' ? [correction.meaning] : []));
    return this.#ledger.entries
      .filter(({ fact }) => fact.status !== 'doubtful' || fact.to === undefined)
      .map(({ fact, meaning }) => ({
        ...fact,
        evidence: [...fact.evidence],
        pinned: pins.some((pin) => isSameFact(pin, meaning)),
      }));
  }

  #take(statements: ClaimWording[], written: ClaimWording[]): void {
    const all = [...statements.flatMap((said) => corrected(said, this.#corrections) ?? []), ...written];
    for (const said of all.sort((a, b) => a.at - b.at)) {
      if (said.stance === 'holds') this.#ledger.hold(said);
      else this.#ledger.end(said);
      this.#latest = said.at;
    }
  }
}

/** A plan whose date has passed is history, or nothing if it was never confirmed. */
export function asOf(facts: Fact[], now: number): Fact[] {
  return facts.flatMap((fact): Fact[] => {
    if (!fact.due || fact.due.to > now || fact.status === 'past') return [fact];
    return fact.status === 'current' ? [{ ...fact, status: 'past', to: fact.due.to }] : [];
  });
}
