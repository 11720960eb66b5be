import type { Evidence, Fact } from '../../core/fact';
import { meaningOf } from '../../core/fact-meaning/meaning';
import { replaces } from '../../core/fact-meaning/succession';
import type { Item } from '../../core/item';
import {
  cite,
  evidenceOf,
  noteEvidenceOf,
  seededChoice,
  shuffled,
  type TrainingExample,
} from '../../writer/training/example';
import { trainingLimits } from '../../writer/training/limits';
import { isBorneOut } from '../../writer/training/support';
import type { Memory } from '../memory';
import { answerFrom, factAnswer, notKnown } from './answer-examples';
import type { CorrectedFacts } from './corrected-facts';
import { ofValue } from './critique-examples';
import { isSure, type KnownFact, noteOf } from './material';
import { clauseOn, questionsOn, sentence } from './phrasing';

async function quoted(memory: Memory, evidence: Evidence | undefined): Promise<Item | undefined> {
  const source = evidence && (await memory.sources.read(evidence.sourceId));
  const turn = source?.turns.find(({ id }) => id === evidence?.turnId);
  if (!source || !turn || !evidence) return undefined;
  return noteOf(source, { turn, start: turn.text.indexOf(evidence.quote), text: evidence.quote }, evidence.quote);
}

/** The wrong reply, which relies on the sentence in `note` that `was` was read from. */
function goingBy(was: Fact, note: Item, notes: Item[]): TrainingExample['reply'] {
  return {
    reasoning: `${evidenceOf([noteEvidenceOf(note)], notes)}\nThat answers the question, so I go by it.`,
    text: sentence(clauseOn(was, [`${was.value} ${cite(note, notes)}`], 'you')),
  };
}

/** Preference pairs that favour the current fact over an earlier sentence that says otherwise. */
function against(kind: 'outdated' | 'corrected', now: KnownFact, was: Fact, earlier: Item): TrainingExample[] {
  return questionsOn(now.fact).map((question) => {
    const notes = shuffled([now.note, earlier], `${question} ${was.id}`);
    const { text } = answerFrom([now], notes);
    const grounds = [noteEvidenceOf(now.note)];
    const reasoning = `${evidenceOf(grounds, notes)}\nThat is how it stands now, and ${cite(earlier, notes)} is an earlier message.`;
    const task = { kind: 'answer', question } as const;
    return {
      kind,
      task,
      notes,
      grounds,
      behind: [],
      reply: { reasoning, text },
      rejected: goingBy(was, earlier, notes),
    };
  });
}

/** For a fact that was taken back, and has no successor. */
function ended(was: Fact, earlier: Item, later: Item): TrainingExample {
  const notes = shuffled([earlier, later], was.id);
  const grounds = [noteEvidenceOf(later)];
  const reply = {
    reasoning: `${evidenceOf(grounds, notes)}\nThat is later than ${cite(earlier, notes)}, and takes it back.`,
    text: `That has changed. You said: “${later.text}” ${cite(later, notes)}`,
  };
  const task = { kind: 'answer', question: seededChoice(questionsOn(was), was.id) } as const;
  return { kind: 'outdated', task, notes, grounds, behind: [], reply, rejected: goingBy(was, earlier, notes) };
}

async function ofOutdated(memory: Memory, was: Fact, known: KnownFact[]): Promise<TrainingExample[]> {
  const [first, last] = [was.evidence[0], was.evidence.at(-1)];
  // Skip evidence such as "I used to live in Lisbon", which never stated the fact as current.
  const earlier =
    first && first.at < (was.to ?? 0) && isSure(was) && isBorneOut(was) ? await quoted(memory, first) : undefined;
  if (!earlier) return [];
  const now = known.find(({ fact }) => fact.slot === was.slot && replaces(meaningOf(fact), meaningOf(was)));
  if (now) {
    const criticised = now.fact.value === was.value ? [] : [{ ...ofValue(now, was.value, known), behind: [earlier] }];
    return [...against('outdated', now, was, earlier), ...criticised];
  }
  const isBack = memory.profile.facts().some((fact) => fact.status === 'current' && fact.value === was.value);
  const later = !isBack && last && last.at >= (was.to ?? 0) ? await quoted(memory, last) : undefined;
  return later ? [ended(was, earlier, later)] : [];
}

/**
 * Examples from facts that changed, or that the user corrected or confirmed. The caller must still check the quoted
 * sentences against the sharing rules.
 */
export async function changeExamples(
  memory: Memory,
  known: KnownFact[],
  { misread, confirmed }: CorrectedFacts,
): Promise<TrainingExample[]> {
  const knownAs = (wanted: Fact): KnownFact | undefined => known.find(({ fact }) => fact.id === wanted.id);
  const past = memory.profile.facts().filter((fact) => fact.status === 'past' && questionsOn(fact).length > 0);
  const examples: TrainingExample[] = [];
  for (const was of past.slice(-trainingLimits.changes)) examples.push(...(await ofOutdated(memory, was, known)));
  for (const { was, is } of misread.slice(-trainingLimits.changes)) {
    const [now, earlier] = [knownAs(is), await quoted(memory, was.evidence[0])];
    if (now && earlier && questionsOn(was).length > 0) examples.push(...against('corrected', now, was, earlier));
  }
  for (const now of confirmed.slice(-trainingLimits.changes).flatMap((fact) => knownAs(fact) ?? [])) {
    const question = seededChoice(questionsOn(now.fact), now.fact.id);
    examples.push({ ...factAnswer([now], question, known), kind: 'confirmed', rejected: notKnown(question) });
  }
  return examples;
}
