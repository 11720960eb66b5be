import { certainEnough, type Fact } from '../../core/fact';
import { type ClaimWording, isSameFact, isWithinMeaning, type Meaning } from '../../core/fact-meaning/meaning';
import { canEndUnnamed, outdates, replaces, retracts } from '../../core/fact-meaning/succession';
import { longHashOf } from '../../core/text/hash';
import { applyCorrections, writtenClaims } from './apply-corrections';
import type { Correction } from './corrections';
import { kindsOfClaim } from './sharing-labels';

type FactEntry = { fact: Fact; meaning: Meaning; lastSaid: number; isWritten: boolean };

function begin(said: ClaimWording, status: Fact['status']): FactEntry {
  const { subject, slot, value, negative, meaning, at } = said;
  const id = longHashOf(JSON.stringify([meaning, at, status === 'past'])).toString(36);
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

function cite({ fact }: FactEntry, { evidence }: ClaimWording): void {
  const last = fact.evidence.at(-1);
  const isRepeat =
    last?.sourceId === evidence?.sourceId && last?.turnId === evidence?.turnId && last?.quote === evidence?.quote;
  if (evidence && !isRepeat) fact.evidence.push(evidence);
}

/** Adds a claim as evidence for an entry. A value that the user wrote wins, and otherwise the more complete one. */
function support(entry: FactEntry, said: ClaimWording): void {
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

/** Builds the facts by applying claims in order of time. */
class FactHistory {
  readonly entries: FactEntry[] = [];
  /** Entries by each of their terms and by their slot if it is single, so that a long history folds in linear time. */
  readonly #filed = new Map<string, Set<FactEntry>>();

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

  #closeDependants(said: ClaimWording, open: FactEntry[]): void {
    for (const entry of open)
      if (entry.lastSaid < said.at && outdates(said.meaning, entry.meaning)) this.#close(entry, said);
  }

  /** Ends a fact. A doubtful one does not become a past fact: it is left out of the result. */
  #close({ fact }: FactEntry, { at }: ClaimWording): void {
    if (fact.status === 'current') fact.status = 'past';
    fact.to ??= at;
  }

  #add(said: ClaimWording, status: Fact['status']): FactEntry {
    const entry = begin(said, status);
    this.entries.push(entry);
    return entry;
  }

  #open({ at }: ClaimWording, near: FactEntry[]): FactEntry[] {
    return near.filter(({ fact }) => fact.to === undefined && (fact.due?.to ?? at) >= at);
  }

  #file(entry: FactEntry): void {
    const { subject, slot, terms } = entry.meaning;
    for (const key of [...terms, ...(canEndUnnamed(slot) ? ['whole'] : [])]) {
      const name = `${subject} ${key}`;
      this.#filed.set(name, (this.#filed.get(name) ?? new Set<FactEntry>()).add(entry));
    }
  }

  #near({ subject, terms }: Meaning): FactEntry[] {
    return [...new Set([...terms, 'whole'].flatMap((key) => [...(this.#filed.get(`${subject} ${key}`) ?? [])]))];
  }
}

/**
 * Computes the profile from all claims and the user's corrections. Claims with equal times must come in a fixed order.
 */
export class ProfileFold {
  readonly #ledger = new FactHistory();
  readonly #corrections: Correction[];
  #latest = Number.NEGATIVE_INFINITY;

  constructor(statements: ClaimWording[], corrections: Correction[]) {
    this.#corrections = corrections.toSorted((a, b) => a.at - b.at);
    this.#take(statements, writtenClaims(this.#corrections));
  }

  /**
   * Applies newer claims without recomputing the history. Returns false, and does nothing, unless all are later than
   * those so far.
   */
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
    const all = [...statements.flatMap((said) => applyCorrections(said, this.#corrections) ?? []), ...written];
    for (const said of all.sort((a, b) => a.at - b.at)) {
      if (said.stance === 'holds') this.#ledger.hold(said);
      else this.#ledger.end(said);
      this.#latest = said.at;
    }
  }
}

/** The facts at `now`: a current plan whose date has passed becomes past, and a doubtful one is dropped. */
export function factsAsOf(facts: Fact[], now: number): Fact[] {
  return facts.flatMap((fact): Fact[] => {
    if (!fact.due || fact.due.to > now || fact.status === 'past') return [fact];
    return fact.status === 'current' ? [{ ...fact, status: 'past', to: fact.due.to }] : [];
  });
}
