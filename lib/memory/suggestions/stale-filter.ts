import type { Fact } from '../../core/fact';
import { isSameThing, meaningOf } from '../../core/fact-meaning/meaning';
import { factItem } from '../../core/item';
import type { EnglishReader } from '../../core/model-calls';
import type { Source } from '../../core/source';
import { writtenOut } from '../../core/suggestions/block';
import type { Draft } from '../../core/suggestions/suggestion';
import { withoutBlocks } from '../../core/suggestions/without-blocks';
import { sentencesOf } from '../../core/text/sentences';
import { readTurn } from '../facts/read/turn';
import { isEvidenceFor } from './repeats';

/** A shorter sentence could occur in the chat by chance. */
const minMatchLength = 12;
const asksWhatWas =
  /\b(?:did|was|were|had|have I|previous(?:ly)?|former(?:ly)?|used to|before|earlier|ago|old|ever)\b|以前|前[はにの]|昔|でした|だった/i;

/** Without what a site may have changed: spacing, case and punctuation. */
const bare = (text: string): string => text.toLowerCase().replace(/&#?\w{1,8};|[^\p{L}\p{N}]/gu, '');

/**
 * Returns a test of whether a sentence states a fact that no longer holds. A sentence that ends or replaces the fact
 * does not.
 */
function outdatedIn(facts: Fact[]): (sentence: string, sourceId: string) => boolean {
  const past = facts.filter(({ status }) => status === 'past');
  const current = facts.filter(({ status }) => status === 'current');
  return (sentence, sourceId) =>
    past.some(({ slot, value, evidence, to = 0 }) => {
      const here = evidence.filter((each) => each.sourceId === sourceId);
      const states = here.some(({ quote }) => sentence.includes(quote) || quote.includes(sentence));
      if (here.length === 0 || !(states || (value.length > 3 && sentence.includes(value)))) return false;
      const last = evidence.at(-1);
      const ends = evidence.length > 1 && last?.quote === sentence && last.at >= to;
      return !ends && !current.some((fact) => fact.slot === slot && isEvidenceFor(fact, sentence));
    });
}

/** Filters out what the chat already contains and what is no longer true. */
export class StaleFilter {
  readonly #shown: string;
  readonly #written: string;
  readonly #own: string[];
  readonly #isOutdated: ReturnType<typeof outdatedIn>;

  constructor(
    { text, turns }: Draft,
    /** The row id of the chat. */
    private readonly chat: string | undefined,
    facts: Fact[],
    isAboutPast: boolean,
    private readonly englishReader: EnglishReader,
  ) {
    const all = [...turns, { author: 'self', text }].map((turn) => ({ ...turn, written: withoutBlocks(turn.text) }));
    this.#shown = all.map((turn) => bare(turn.text)).join(' ');
    this.#written = all.map(({ written }) => bare(written)).join(' ');
    this.#own = all.flatMap(({ author, written }) => (author === 'self' ? [written] : []));
    // For a draft about the past, expired plans are not outdated, and if it asks how things were, nothing is.
    const lapsed = facts.filter(({ slot }) => !isAboutPast || slot !== 'plan');
    this.#isOutdated = outdatedIn(isAboutPast && asksWhatWas.test(withoutBlocks(text)) ? [] : lapsed);
  }

  /**
   * The text without its stale sentences. Empty if any of it was already inserted into this chat, since the rest was
   * left out then on purpose.
   */
  fresh(text: string, { id }: Source): string {
    if (id === this.chat) return '';
    const sentences = sentencesOf(text);
    const isIn = (held: string, sentence: string): boolean =>
      bare(sentence).length >= (sentences.length > 1 ? minMatchLength : 4) && held.includes(bare(sentence));
    if (sentences.some((sentence) => isIn(this.#shown, sentence) && !isIn(this.#written, sentence))) return '';
    const stale = sentences.filter((sentence) => isIn(this.#written, sentence) || this.#isOutdated(sentence, id));
    return withoutSentences(text, stale);
  }

  /**
   * Whether the chat already states the fact. Naming its value is not enough: "is peanut sauce fine?" does not state an
   * allergy.
   */
  async holds(fact: Fact, now: number): Promise<boolean> {
    if (this.#shown.includes(bare(writtenOut(factItem(fact))))) return true;
    if (fact.evidence.some(({ sourceId, quote }) => sourceId === this.chat || this.#shown.includes(bare(quote))))
      return true;
    const meaning = meaningOf(fact);
    for (const text of this.#own.filter((each) => bare(each).includes(bare(fact.value)))) {
      const { assertions } = await readTurn(text, now, false, this.englishReader);
      if (assertions.some((said) => isSameThing(meaningOf(said), meaning))) return true;
    }
    return false;
  }
}

/** The text with these sentences cut out, or nothing if no other is left. */
export function withoutSentences(text: string, sentences: string[]): string {
  if (sentences.length === 0) return text;
  const left = sentences.reduce((rest, sentence) => rest.replace(sentence, '…'), text).replace(/…(?:\s*…)+/g, '…');
  return /[\p{L}\p{N}]/u.test(left) ? left : '';
}
