import { type Claim, self } from '../../core/fact';
import type { Slot } from '../../core/slots';

/** A statement in the first person, with `%` for the value, and the questions that it answers. */
type Phrasing = [statement: string, ...questions: string[]];

/** Slots whose values are too loose to put into a sentence are left out. */
const phrasings: Partial<Record<Slot, Phrasing>> = {
  name: ['my name is %', 'What is my name?', 'What is my full name?'],
  givenName: ['my first name is %', 'What is my first name?'],
  familyName: ['my family name is %', 'What is my surname?'],
  nickname: ['I go by %', 'What is my nickname?'],
  pronouns: ['my pronouns are %', 'What are my pronouns?'],
  age: ['my age is %', 'How old am I?', 'What is my age?'],
  birthDate: ['my date of birth is %', 'When was I born?'],
  nationality: ['my nationality is %', 'What is my nationality?'],
  language: ['I speak %', 'Which languages do I speak?', 'What do I speak?'],
  email: ['my email address is %', 'What is my email address?'],
  workEmail: ['my work email is %', 'What is my work email?'],
  phone: ['my phone number is %', 'What is my phone number?'],
  workPhone: ['my work number is %', 'What is my number at work?'],
  street: ['my street address is %', 'What is my street address?'],
  postalCode: ['my postal code is %', 'What is my postal code?'],
  city: ['I live in %', 'Where do I live?', 'Which city do I live in?', 'Where am I based?'],
  region: ['I live in %', 'Which state or region do I live in?'],
  country: ['I live in %', 'Which country do I live in?'],
  origin: ['I am from %', 'Where am I from?', 'Where do I come from?'],
  employer: ['I work at %', 'Where do I work?', 'Who is my employer?', 'Which company do I work for?'],
  jobTitle: ['my job is %', 'What is my job?', 'What do I do for a living?'],
  school: ['my school is %', 'Which school do I go to?'],
  education: ['my studies include %', 'What have I studied?'],
  skill: ['my skills include %', 'Which skills do I have?', 'What am I good at?'],
  maritalStatus: ['I am %', 'What is my relationship status?'],
  pet: ['my pets include %', 'Which pets do I have?'],
  allergy: ['I am allergic to %', 'What am I allergic to?', 'Which allergies do I have?'],
  condition: ['my health conditions include %', 'Which health conditions do I have?'],
  medication: ['I take %', 'Which medicines do I take?', 'What medication am I on?'],
  diet: ['my diet is %', 'Which diet do I follow?', 'Do I have a special diet?'],
  avoids: ['I avoid %', 'What do I avoid?', 'What do I stay away from?'],
  vehicle: ['my vehicle is %', 'What do I drive?', 'Which vehicle do I have?'],
  possession: ['my belongings include %', 'What do I own?', 'Name some things that I own.'],
  tool: ['I use %', 'Which tools do I use?', 'What do I use?'],
  taste: ['I like %', 'What do I like?', 'Name some things that I enjoy.'],
};
const dislike: Phrasing = ['I dislike %', 'What do I dislike?', 'What am I not fond of?'];

export const phrasedSlots = Object.keys(phrasings) as Slot[];

type Topic = Omit<Claim, 'value'>;

const phrasingOf = ({ slot, negative }: Topic): Phrasing | undefined => (negative ? dislike : phrasings[slot]);

const thirdPerson = (verb: string): string => (verb === 'am' ? 'is' : verb === 'go' ? 'goes' : `${verb}s`);

/** None where there is no way to put it. */
export function questionsOn(topic: Topic): string[] {
  const [, ...questions] = phrasingOf(topic) ?? [];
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
export function clauseOn(topic: Topic, values: string[], voice: 'I' | 'you'): string {
  const [statement = ''] = phrasingOf(topic) ?? [];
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
