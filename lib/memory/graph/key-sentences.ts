import type { Source, Turn } from '../../core/source';
import { isQuestion, sentencesOf } from '../../core/text/sentences';
import { termsOf } from '../../core/text/terms';

/** A verbatim sentence from a page or an assistant. It is never treated as a fact about the user. */
type KeySentence = { turn: Turn; text: string };

const charactersRead = 30_000;
const asserts =
  /\b(?:is|are|was|were|has|have|can|will|causes?|helps?|reduces?|increases?|requires?|shows?|found|means)\b/;
const chatter = /\b(?:I|[Mm]y|me|[Yy]ou['’]re|[Hh]ere(?: are| is|['’]s))\b|[:!]$|^(?:That|This|These|It|They)\b/;
const marker = /^(?:[-*•+]|\d{1,2}[.)]) +(?:\*\*[^*]{1,60}\*\*:? *)?|^\*\*[^*]{1,60}\*\*:? */;

/** The sentences, other than the user's, that say most about `subjects`, best first. */
export function keySentencesIn({ turns }: Source, subjects: string[], count: number): KeySentence[] {
  const wanted = subjects.map(termsOf).filter((terms) => terms.length > 0);
  const found = new Map<string, KeySentence & { score: number }>();
  let room = charactersRead;
  for (const turn of turns) {
    if (turn.author === 'self' || turn.id === 'gist' || room <= 0) continue;
    for (const sentence of sentencesOf(turn.text.slice(0, room).replace(/```[^`]*```/g, ''))) {
      const text = sentence.replace(marker, '');
      if (
        text.length > 260 ||
        !/[.。।]["”)]?$/.test(text) ||
        isQuestion(text) ||
        chatter.test(text) ||
        /^[#(:]|\*\*/.test(text)
      )
        continue;
      const terms = termsOf(text);
      const named = wanted.filter((subject) => subject.every((term) => terms.includes(term)));
      if (named.length === 0 || terms.length < 6) continue;
      const leads = named.some(([first = '']) => terms.indexOf(first) < 4);
      const score =
        Math.min(3, named.length) +
        Number(leads) +
        Number(asserts.test(text)) +
        Number(/\d/.test(text)) / 2 +
        room / charactersRead / 2;
      if (!found.has(text)) found.set(text, { turn, text, score });
    }
    room -= turn.text.length;
  }
  return [...found.values()].sort((a, b) => b.score - a.score).slice(0, count);
}
