import { type Fact, self } from '../../core/fact';
import type { Item } from '../../core/item';
import { type Slot, slots } from '../../core/slots';
import {
  cite,
  type ExampleReply,
  evidenceOf,
  noteEvidenceOf,
  seededChoice,
  shuffled,
  type TrainingExample,
} from '../../writer/training/example';
import { amongOthers, distractors } from './distractors';
import type { KnownFact, TrainingExcerpt, TrainingMaterial } from './material';
import { clauseOn, phrasedSlots, questionsOn, sentence } from './phrasing';

const factsPerAnswer = 3;
const unknownEvery = 5;

export function notKnown(seed: string): ExampleReply {
  const texts = ['I do not know. Your notes do not say.', 'I do not know, since your notes do not mention it.'];
  return { reasoning: 'No note answers the question, so I should not guess.', text: seededChoice(texts, seed) };
}

/** Facts that cannot be taken for an answer about `slot`. */
export const factsApartFrom = (slot: Slot, known: KnownFact[]): Item[] =>
  known.filter(({ fact }) => slots[fact.slot].group !== slots[slot].group).map(({ note }) => note);

/** `told` are facts of one topic. */
export function answerFrom(told: [KnownFact, ...KnownFact[]], notes: Item[]): ExampleReply {
  const values = told.map(({ fact, note }) => `${fact.value} ${cite(note, notes)}`);
  const grounds = told.map(({ note }) => noteEvidenceOf(note));
  const others = notes.length > told.length ? '\nThe rest is about other things.' : '';
  return { reasoning: evidenceOf(grounds, notes) + others, text: sentence(clauseOn(told[0].fact, values, 'you')) };
}

export function factAnswer(told: [KnownFact, ...KnownFact[]], question: string, known: KnownFact[]): TrainingExample {
  const own = told.map(({ note }) => note);
  const about = `${question} ${own.map(({ text }) => text).join(' ')}`;
  const notes = amongOthers(own, factsApartFrom(told[0].fact.slot, known), about);
  const task = { kind: 'answer', question } as const;
  return { kind: 'answer', task, notes, grounds: own.map(noteEvidenceOf), behind: [], reply: answerFrom(told, notes) };
}

function unanswered(question: string, notes: Item[], behind: Item[]): TrainingExample[] {
  const task = { kind: 'answer', question } as const;
  return notes.length > 0 ? [{ kind: 'unknown', task, notes, grounds: [], behind, reply: notKnown(question) }] : [];
}

function fromFacts({ known }: TrainingMaterial): TrainingExample[] {
  const topicOf = ({ subject, slot, negative }: Fact): string => `${subject} ${slot} ${negative}`;
  const batches: [KnownFact, ...KnownFact[]][] = [];
  for (const each of known) {
    const batch = batches.findLast(([{ fact }]) => topicOf(fact) === topicOf(each.fact));
    if (batch && batch.length < factsPerAnswer) batch.push(each);
    else batches.push([each]);
  }
  const answers = batches.flatMap((told) => {
    const questions = questionsOn(told[0].fact);
    const asked = slots[told[0].fact.slot].single ? questions : [seededChoice(questions, told[0].fact.id)];
    return asked.map((question) => factAnswer(told, question, known));
  });
  // Choose the unanswerable questions from all slots, so that they do not reveal which facts were withheld.
  const unknown = shuffled(phrasedSlots, 'unknown').slice(0, Math.ceil(answers.length / unknownEvery));
  return [
    ...answers,
    ...unknown.flatMap((slot) => {
      const question = seededChoice(questionsOn({ subject: self, slot }), slot);
      return unanswered(question, distractors(factsApartFrom(slot, known), question), []);
    }),
  ];
}

/** Who said it, to the user. */
function attributionOf({ quote }: Item): string {
  if (quote?.card.kind === 'note') return 'You noted';
  if (quote?.card.kind !== 'chat') return 'You read';
  const { author, speaker = 'Someone' } = quote.match;
  return author === 'self' ? 'You said' : author === 'assistant' ? 'An assistant told you' : `${speaker} said`;
}

export function questionOn({ note, sentence: said, subject: { name } }: TrainingExcerpt): string {
  const { card, match } = note.quote ?? {};
  const byOrigin =
    card?.kind === 'note'
      ? [`What did I note about ${name}?`]
      : card?.kind !== 'chat'
        ? [`What did I read about ${name}?`, `What did that ${card?.kind} say about ${name}?`]
        : match?.author === 'self'
          ? [`What did I say about ${name}?`, `What have I mentioned about ${name}?`]
          : [`What was I told about ${name}?`];
  return seededChoice([...byOrigin, ...byOrigin, `What do I know about ${name}?`, `Remind me about ${name}.`], said);
}

function fromExcerpts({ excerpts }: TrainingMaterial): TrainingExample[] {
  const pool = excerpts.map(({ note }) => note);
  return excerpts.flatMap((excerpt, at): TrainingExample[] => {
    const { note, sentence: words, subject } = excerpt;
    const question = questionOn(excerpt);
    const notes = amongOthers([note], pool, `${subject.name} ${words}`);
    const grounds = [{ note, words }];
    const reply = {
      reasoning: `The question is about ${subject.name}.\n${evidenceOf(grounds, notes)}`,
      text: `${attributionOf(note)}: “${words}” ${cite(note, notes)}`,
    };
    const others = notes.filter((other) => other !== note);
    return [
      { kind: 'answer', task: { kind: 'answer', question }, notes, grounds, behind: [], reply },
      ...(at % unknownEvery === 0 ? unanswered(question, others, [note]) : []),
    ];
  });
}

/** Questions that the notes answer, and some that they do not. */
export const answerExamples = (material: TrainingMaterial): TrainingExample[] => [
  ...fromFacts(material),
  ...fromExcerpts(material),
];
