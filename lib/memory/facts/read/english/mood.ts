import type { Clause, Structure } from './clauses';
import { isSelf, oneOf, skipping, textOf, type Word } from './word';

export type Mood = {
  /** A condition, a wish, or what someone else said. */
  isUnreal: boolean;
  isNegated: boolean;
  /** It tells how things used to be. */
  isFormer: boolean;
  isHedged: boolean;
};

const conditions = /^(?:if|unless|whether|until)$/;
const unfulfilled =
  /\b(?:was|were) (?:going|planning|about|supposed) to\b|\b(?:almost|nearly) \w+(?:ed|ought|ook|ot)\b|\b(?:would|could|should) (?:not )?have\b|\bwould (?:(?:like|love) to|live|work|own|buy|move)\b/;
const bygone =
  /(?<!\b(?:am|is|are|get|got|getting|be|been|not) (?:\w+ly |so |very )?)\bused to\b|\b(?:formerly|previously)\b/;
/** "Can't stand" and "can't eat" are read as idioms of their own. */
const notNegating = /\bcan (?:\w+ )?not\b|\bnot (?:only|just)\b/;
const undecided =
  /\b(?:maybe|perhaps|might|probably|possibly)\b|\bi may\b|\b(?:thinking (?:about|of)|considering) \w+ing\b/;
const isSupposing = oneOf('wish ensure imagine suppose pretend assume hope dream dreamt doubt lie joke');
const isReporting = oneOf('say think claim believe write tell reckon insist ask');
const isDoubting = oneOf('suspect guess wonder convinced worried afraid scared fear');
const isNegation = oneOf('not never no hardly barely neither nor');
const isCarer = oneOf('doctor gp dentist therapist vet test specialist doc');

/** Whether the clause that this one completes keeps the user from asserting it. */
function isDisowned({ governor }: Structure, source: Clause): boolean {
  if (source.isUnreal || isSupposing(governor)) return true;
  if (!isReporting(governor)) return governor?.text === 'true' && source.isNegated;
  return (
    source.isNegated || governor?.text === 'thought' || !source.subject.some((word) => isSelf(word) || isCarer(word))
  );
}

/** "It's Lyon not Paris" denies only Paris. */
const isContrast = (words: Word[], at: number, verbAt: number): boolean =>
  at > verbAt + 1 && words[at]?.text === 'not' && /NOUN|PROPN|NUM/.test(words[at - 1]?.tag ?? '');

export function moodOf(clause: Structure, before: Clause | undefined): Mood {
  const { words, verbAt, opener, governor, continues } = clause;
  const text = textOf(words);
  const source = governor && before;
  const followsCondition = before?.isUnreal === true && (continues !== undefined || /\b(?:will|would)\b/.test(text));
  const mainVerb = skipping(words, verbAt, ({ tag }) => tag !== 'VERB');
  return {
    isUnreal:
      conditions.test(opener) ||
      unfulfilled.test(text) ||
      followsCondition ||
      Boolean(source && isDisowned(clause, source)),
    isNegated:
      words.slice(0, mainVerb + 2).some((word, at) => isNegation(word) && !isContrast(words, at, verbAt)) &&
      !notNegating.test(text),
    isFormer:
      bygone.test(text) ||
      source?.isFormer === true ||
      (continues === 'subject' && before?.isFormer === true && !/\bnow\b/.test(text)) ||
      (opener === 'when' && /^(?:was|were|lived|worked|had)$/.test(words[verbAt]?.text ?? '')),
    isHedged: undecided.test(text) || isDoubting(governor),
  };
}
