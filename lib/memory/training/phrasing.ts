import { type Claim, self } from '../../core/fact';
import { type Phrasing, slotNames, slots } from '../../core/slots';

const dislike: Phrasing = ['I dislike %', 'What do I dislike?', 'What am I not fond of?'];

export const phrasedSlots = slotNames.filter((slot) => slots[slot].training.phrasing);

type ClaimTopic = Omit<Claim, 'value'>;

const phrasingOf = ({ slot, negative }: ClaimTopic): Phrasing | false =>
  negative ? dislike : slots[slot].training.phrasing;

const thirdPerson = (verb: string): string => (verb === 'am' ? 'is' : verb === 'go' ? 'goes' : `${verb}s`);

/** The questions that ask for this topic. Empty for a slot without a phrasing. */
export function questionsOn(topic: ClaimTopic): string[] {
  const [, ...questions] = phrasingOf(topic) || [];
  const whom = `my ${topic.subject}`;
  if (topic.subject === self) return questions;
  return questions
    .filter((question) => /\b(?:(?:do|am) I|my)\b/i.test(question))
    .map((question) =>
      question
        .replace(/\bmy\b/, () => `${whom}’s`)
        .replace(/\b(d)o I\b/i, (_, initial) => `${initial}oes ${whom}`)
        .replace(/\bam I\b/, () => `is ${whom}`),
    );
}

/** A clause on claims of one topic, as the user says it (`I`) or as it is said to them (`you`). */
export function clauseOn(topic: ClaimTopic, values: string[], voice: 'I' | 'you'): string {
  const [statement = ''] = phrasingOf(topic) || [];
  const own = voice === 'I' ? 'my' : 'your';
  const framed =
    topic.subject === self
      ? statement
          .replace(/^my/, own)
          .replace(/^I am/, voice === 'I' ? 'I am' : 'you are')
          .replace(/^I/, voice)
      : statement
          .replace(/^my/, () => `${own} ${topic.subject}’s`)
          .replace(/^I (\w+)/, (_, verb) => `${own} ${topic.subject} ${thirdPerson(verb)}`);
  return framed.replace(/%$/, () => listed(values));
}

export const listed = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);

export const sentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
