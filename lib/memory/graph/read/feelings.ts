import type { Turn } from '../../../core/source';
import { subjectId } from '../../../core/subject';
import { clipped, isQuestion, sentencesOf } from '../../../core/text/sentences';
import { taggedWordsOf } from './words';

export type FeelingMood = 'likes' | 'dislikes' | 'excited' | 'worried' | 'frustrated';

/** How the user said they felt about something. `quote` is their sentence. */
export type Feeling = { about: number; mood: FeelingMood; quote: string; at: number };

const mostFeelings = 3;
const longestQuote = 140;
const soft = '(?: (?:really|so|very|quite|absolutely|just|still|also|getting|feeling|a bit|pretty|super|always)){0,2}';
const does = (verbs: string): RegExp => new RegExp(String.raw`\bI${soft} (?:${verbs}) (?!to |that |how |it\b)`, 'i');
const is = (states: string): RegExp =>
  new RegExp(
    String.raw`\bI(?:['’]m| am| was| feel| felt|['’]ve been)${soft} (?:${states}) (?:about|with|by|of|for|at) `,
    'i',
  );

const cues: [FeelingMood, RegExp][] = [
  ['dislikes', does(`hated?|dislike|can['’]?t stand|(?:do|did)(?:n['’]t| not)${soft} (?:like|enjoy)`)],
  ['likes', does('loved?|liked?|enjoy(?:ed)?|adore')],
  ['likes', is('happy|pleased|impressed|delighted|fond')],
  ['excited', is('excited|thrilled|hopeful')],
  ['worried', is('worried|anxious|nervous|concerned|scared|afraid|stressed')],
  ['frustrated', is('frustrated|annoyed|fed up|sick|tired|disappointed|angry|upset')],
];
const supposes = /\b(?:if|imagine|suppose|pretend|said|says)\b|["“>]/i;

/** The feelings in the user's own statements about any of `subjects`, latest last. */
export function feelingsIn(turns: Turn[], subjects: ReadonlySet<number>): Feeling[] {
  const feelings = new Map<number, Feeling>();
  for (const { text, at } of turns.filter(({ author }) => author === 'self').slice(-40)) {
    const opening = text.slice(0, 1_000);
    if (!cues.some(([, cue]) => cue.test(opening))) continue;
    for (const sentence of sentencesOf(opening).filter((each) => !isQuestion(each))) {
      for (const [mood, cue] of cues) {
        const match = cue.exec(sentence);
        if (!match || supposes.test(sentence.slice(0, match.index))) continue;
        const [object = ''] = sentence.slice(match.index + match[0].length).split(/[,;]| (?:but|and|because) /);
        const words = taggedWordsOf(object)
          .slice(0, 6)
          .map((word) => word.text);
        const phrases = words.flatMap((_, first) =>
          [3, 2, 1].map((length) => words.slice(first, first + length).join(' ')),
        );
        const about = phrases.map(subjectId).find((id) => subjects.has(id));
        if (about) feelings.set(about, { about, mood, quote: clipped(sentence, longestQuote), at });
      }
    }
  }
  return [...feelings.values()].slice(-mostFeelings);
}
