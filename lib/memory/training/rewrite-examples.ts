import { type Fact, self } from '../../core/fact';
import type { Item } from '../../core/item';
import { slots } from '../../core/slots';
import { termsOf } from '../../core/text/terms';
import {
  cite,
  type ExampleReply,
  evidenceOf,
  type NoteEvidence,
  noteEvidenceOf,
  seededChoice,
  type TrainingExample,
} from '../../writer/training/example';
import { type Goal, goalNames, goals } from '../suggestions/gate/goals';
import { amongOthers } from './distractors';
import type { KnownFact, TrainingMaterial } from './material';
import { clauseOn, listed, questionsOn, sentence } from './phrasing';
import { stockRequests } from './stock-requests';

/** A ground with the sentence that brings it into a message. */
export type Mention = NoteEvidence & { told: string };

const factsPerMessage = 4;
const enrichedEvery = 3;

export function factMention({ fact, note }: KnownFact): Mention {
  const clause = questionsOn(fact).length > 0 ? clauseOn(fact, [fact.value], 'I') : `${note.label}: ${note.text}`;
  return { ...noteEvidenceOf(note), told: sentence(clause) };
}

export function quoteMention(note: Item, words: string): Mention {
  const { card, match } = note.quote ?? {};
  const lead = match?.author === 'self' ? 'Earlier I wrote' : card?.kind === 'chat' ? 'I was told' : 'I read';
  return { note, words, told: `${lead}: “${words}”` };
}

/** The reply to a rewrite task: the mentions, followed by the draft. */
export function rewrittenDraft(draft: string, mentions: Mention[], notes: Item[]): ExampleReply {
  const rest = notes.filter((note) => !mentions.some((each) => each.note === note)).map((note) => cite(note, notes));
  const steps = [
    evidenceOf(mentions, notes),
    mentions.length > 0 && 'That bears on the request, so it goes in.',
    rest.length > 0 && `I leave out ${listed(rest)}, which the request does not need.`,
  ];
  return { reasoning: steps.filter(Boolean).join('\n'), text: [...mentions.map(({ told }) => told), draft].join(' ') };
}

function example(draft: string, mentions: Mention[], pool: Item[], about: string): TrainingExample {
  const notes = amongOthers(
    mentions.map(({ note }) => note),
    pool,
    about,
  );
  const reply = rewrittenDraft(draft, mentions, notes);
  return { kind: 'rewrite', task: { kind: 'rewrite', draft }, notes, grounds: mentions, behind: [], reply };
}

function isCalledFor(fact: Fact, goal: Goal): boolean {
  const { slots: wanted, limits, words } = goals[goal];
  const isTaste = fact.slot === 'taste' && termsOf(fact.value).some((term) => termsOf(words).includes(term));
  const isLimit = !['taste', 'possession'].includes(fact.slot) && limits?.test(fact.value) === true;
  return fact.subject === self && (wanted.includes(fact.slot) || isLimit || isTaste);
}

function fromFacts({ known }: TrainingMaterial): TrainingExample[] {
  return goalNames.flatMap((goal) => {
    const called = known.filter(({ fact }) => isCalledFor(fact, goal));
    const pool = known
      .filter((each) => slots[each.fact.slot].training.isNeutral && !called.includes(each))
      .map(({ note }) => note);
    const mentions = called.slice(0, factsPerMessage).map(factMention);
    return mentions.length > 0 ? stockRequests[goal].map((draft) => example(draft, mentions, pool, draft)) : [];
  });
}

function fromExcerpts({ excerpts }: TrainingMaterial): TrainingExample[] {
  const pool = excerpts.map(({ note }) => note);
  return excerpts
    .filter((_, at) => at % enrichedEvery === 1)
    .map(({ note, sentence: words, subject: { name } }) => {
      const drafts = [
        `Tell me more about ${name}.`,
        `What else should I know about ${name}?`,
        `I have a question about ${name}. Where do I start?`,
      ];
      return example(seededChoice(drafts, words), [quoteMention(note, words)], pool, `${name} ${words}`);
    });
}

/** Examples that rewrite a message to include the relevant notes and no others. */
export const rewriteExamples = (material: TrainingMaterial): TrainingExample[] => [
  ...fromFacts(material),
  ...fromExcerpts(material),
];
