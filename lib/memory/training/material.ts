import { matchOf } from '../../core/card';
import type { Fact } from '../../core/fact';
import { factItem, type Item, quoteItem } from '../../core/item';
import { type Grant, marksOf } from '../../core/sharing/policy';
import { type Passage, passagesOf, type Source } from '../../core/source';
import type { Subject } from '../../core/subject';
import { isQuestion, sentencesOf } from '../../core/text/sentences';
import { withoutControlTokens } from '../../writer/control-tokens';
import { trainingLimits } from '../../writer/training/limits';
import { isBorneOut } from '../../writer/training/support';
import { subjectsIn } from '../graph/source-subjects';
import type { Memory } from '../memory';
import { cardOf } from '../sources/card-of';
import { contentTokensOf } from '../sources/summaries/key-terms';
import type { CorrectedFacts } from './corrected-facts';
import { questionsOn } from './phrasing';
import type { TrainingFilter } from './training-filter';

/** A current fact, as a note. */
export type KnownFact = { fact: Fact; note: Item };

/** A sentence that can stand alone, in a note with its neighbours, and what it is about. */
export type TrainingExcerpt = { note: Item; sentence: string; subject: Subject };

/** Everything here may go into the set. `doubted` counts the facts that their own sentences do not clearly bear out. */
export type TrainingMaterial = { known: KnownFact[]; excerpts: TrainingExcerpt[]; doubted: number };

/** A higher threshold than for suggestions, since a model cannot unlearn a misread fact. */
export const isSure = ({ confidence, pinned }: Fact): boolean => pinned || confidence >= 0.8;

const longestSentence = 280;
const longestNote = 450;
const passagesRead = 24;
/** Sentences that depend on the one before, or are mere courtesies. */
const leans =
  /^(?:It|Its|This|That|These|Those|They|Their|He|She|His|Her|There|Here|However|But|And|Also|So|Then|Such|Both|Additionally|Overall|Finally|Sure|Yes|No|Thanks?|Great|Congrat\w+|Remember|Please|Write|Give|Tell|Explain|Make|Can|Could|As an AI)\b|\b(?:wondering|glad|happy to|hope|apologi[sz]e|sorry)\b/;
/** What an assistant says in the first or second person is about the chat, not about its subject. */
const chatter = /\b(?:I|[Mm]y|[Yy]our?)\b/;

/** Without list marks and emphasis, and without footnote marks, which would pass for citations. */
export const tidiedText = (text: string): string =>
  withoutControlTokens(text)
    .replace(/ ?\[\d+\]|\*\*|^\s*(?:[-*•]|\d{1,2}\.)\s+/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export function noteOf(source: Source, passage: Passage, text: string): Item {
  const match = matchOf(passage);
  return quoteItem(cardOf(source, match), match, tidiedText(text));
}

function standsAlone(text: string, { turn }: Passage): boolean {
  const isWhole =
    /^[\p{Lu}\p{Lo}].*[.!。]$/u.test(text) && !/[{}|=`\\^]|https?:|\.\.\.$/.test(text) && !isQuestion(text);
  const isTalk = leans.test(text) || (turn.author === 'assistant' && chatter.test(text));
  return (
    isWhole &&
    !isTalk &&
    text.length <= longestSentence &&
    contentTokensOf(text).length >= (turn.author === 'self' ? 3 : 6)
  );
}

/** The subject as the sentence spells it, with its article. One common noun says too little, unless it is the user's own. */
function spelledIn(text: string, subject: Subject, { turn }: Passage): Subject[] {
  const at = text.toLowerCase().indexOf(subject.name.toLowerCase());
  const [before, after] = [text.slice(0, at), text.slice(at + subject.name.length)];
  if (at < 0 || /[\p{sc=Latin}-]$/u.test(before) || /^(?:[\p{sc=Latin}-]| \p{Lu})/u.test(after)) return [];
  const spelled = text.slice(at, at + subject.name.length);
  const article = (turn.author === 'self' ? /\b(?:my|our|the) $/i : /\bthe $/i).exec(before)?.[0].toLowerCase() ?? '';
  const isVague = subject.kind === 'concept' && /^\p{sc=Latin}+$|^\w+ly /u.test(spelled) && !/my|our/.test(article);
  return isVague ? [] : [{ ...subject, name: article + (at === 0 ? subject.name : spelled) }];
}

function excerptsIn(source: Source, passage: Passage, subjects: Subject[]): TrainingExcerpt[] {
  const sentences = sentencesOf(passage.text).map(tidiedText);
  return sentences.flatMap((sentence, at) => {
    const named = standsAlone(sentence, passage) ? subjects.flatMap((each) => spelledIn(sentence, each, passage)) : [];
    const around = sentences.slice(Math.max(0, at - 1), at + 2).join(' ');
    const note = noteOf(source, passage, around.length <= longestNote ? around : sentence);
    return named.map((subject) => ({ note, sentence, subject }));
  });
}

/** At most one for each subject and passage, from the most salient passages. */
async function bestExcerpts(
  memory: Memory,
  source: Source,
  trainingFilter: TrainingFilter,
  stale: string[],
): Promise<TrainingExcerpt[]> {
  const subjects = subjectsIn(memory.graph.subjects.derived.get(source.id));
  const scores = memory.salience.ofPassages(source);
  const passages = passagesOf(source)
    .map((passage, at) => ({ passage, score: scores[at]?.score ?? 0 }))
    .filter(({ passage }) => !stale.some((quote) => passage.text.includes(quote)))
    .sort((a, b) => b.score - a.score);
  const best: TrainingExcerpt[] = [];
  for (const { passage } of passages.slice(0, passagesRead)) {
    const excerpt = excerptsIn(source, passage, subjects)
      .filter(
        ({ subject, sentence }) =>
          !best.some((other) => other.subject.id === subject.id || other.sentence === sentence),
      )
      .sort((a, b) => b.subject.name.length - a.subject.name.length)[0];
    if (excerpt && (await trainingFilter.allows(excerpt.note))) best.push(excerpt);
    if (best.length === trainingLimits.passagesPerSource) break;
  }
  return best;
}

function mostSalient(memory: Memory, grant: Grant): string[] {
  return memory.index
    .entries()
    .filter((entry) => {
      const { space, neverShare } = marksOf(entry, entry.site, memory.sharing.rules);
      return entry.kind !== 'link' && !neverShare && grant.spaces.includes(space);
    })
    .map((entry) => {
      const isChosen = entry.pinned || entry.kind === 'note' || entry.kind === 'selection';
      return { id: entry.id, worth: Number(isChosen) + memory.salience.ofSource(entry) };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, trainingLimits.sources)
    .map(({ id }) => id);
}

/**
 * Gathers the facts and excerpts to train on. Facts that the user wrote or confirmed need no evidence. Sentences behind
 * corrected or outdated facts are left out.
 */
export async function materialOf(
  memory: Memory,
  grant: Grant,
  trainingFilter: TrainingFilter,
  { misread, written, confirmed }: CorrectedFacts,
  onDone: (share: number) => void,
): Promise<TrainingMaterial> {
  const facts = memory.profile.facts();
  const sourceIds = mostSalient(memory, grant);
  const usable = facts
    .filter((fact) => fact.status === 'current' && questionsOn(fact).length > 0)
    .sort((a, b) => Number(b.pinned) - Number(a.pinned) || b.confidence - a.confidence);
  const material: TrainingMaterial = { known: [], excerpts: [], doubted: 0 };
  const vouched = new Set([...written, ...confirmed].map(({ id }) => id));
  const steps = sourceIds.length + Math.min(usable.length, trainingLimits.facts);
  for (const fact of usable) {
    if (material.known.length === trainingLimits.facts) break;
    onDone(material.known.length / steps);
    const note = factItem(fact);
    if (!(await trainingFilter.allows(note))) continue;
    const isVouched = fact.evidence.length === 0 || vouched.has(fact.id);
    if (isVouched || (isSure(fact) && isBorneOut(fact))) material.known.push({ fact, note });
    else material.doubted++;
  }
  const stale = [...facts.filter(({ status }) => status === 'past'), ...misread.map(({ was }) => was)].flatMap(
    ({ evidence }) => evidence,
  );
  for (const [at, id] of sourceIds.entries()) {
    onDone(1 - (sourceIds.length - at) / steps);
    const source = await memory.sources.read(id);
    const quotes = stale.flatMap(({ sourceId, quote }) => (sourceId === id ? [quote] : []));
    if (source) material.excerpts.push(...(await bestExcerpts(memory, source, trainingFilter, quotes)));
  }
  return material;
}
