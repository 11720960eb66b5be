import type { Gist, Source, Tone } from '../../../core/source';
import { clipped, isQuestion, sentencesOf } from '../../../core/text/sentences';
import { isSmallTalk } from '../../../core/text/small-talk';
import { contentTokensOf, documentFrequencies } from './key-terms';

const topicWords = 6;
const longestGoal = 140;
/** Only this many sentences of a long document are read. */
const mostSentences = 600;

const aim =
  /\b(?:I(?:['’]m| am) (?:trying|planning|looking|going|working)|I (?:want|need|would like)|I['’]d like|help me|how (?:do|can|should) I)\b/i;
const tones: Record<Exclude<Tone, 'neutral'>, RegExp> = {
  frustrated:
    /\b(?:frustrat\w+|annoy\w+|ugh|furious|angry|terrible|awful|still (?:not|doesn|fail)\w*|doesn['’]t work|sick of)\b/gi,
  worried: /\b(?:worr\w+|anxious|afraid|scared|nervous|concerned|stress\w*|overwhelm\w+|urgent\w*)\b/gi,
  sad: /\b(?:sad|grie\w+|lonely|heartbr\w+|depress\w+|disappoint\w+|passed away)\b/gi,
  pleased: /\b(?:love[ds]?|excit\w+|thrill\w+|delight\w+|happy|amazing|wonderful|can['’]t wait)\b/gi,
  curious: /\b(?:curious|wonder(?:ing)?|fascinat\w+|why)\b/gi,
};

function topicOf(title: string, sentences: string[]): string[] {
  const texts = [title, title, ...sentences];
  const tokens = texts.map(contentTokensOf);
  const spellings = new Map<string, string>();
  for (const [at, list] of tokens.entries()) {
    // A capital at the start of a sentence says nothing about a word.
    for (const { term, word, start, end } of list)
      if (!spellings.has(term) || (start > 0 && at > 1))
        spellings.set(term, start > 0 ? (texts[at]?.slice(start, end) ?? word) : word);
  }
  return [...documentFrequencies(tokens)]
    .filter(([term]) => /\p{L}/u.test(term))
    .sort((a, b) => b[1] - a[1])
    .slice(0, topicWords)
    .map(([term]) => spellings.get(term) ?? term);
}

function toneOf(text: string): Tone {
  const counts = Object.entries(tones).map(([tone, words]) => [tone as Tone, text.match(words)?.length ?? 0] as const);
  const [tone, count] = counts.reduce((best, each) => (each[1] > best[1] ? each : best));
  return count > text.length / 1_500 ? tone : 'neutral';
}

/** What a source is about. The goal is what the user first asked for, or else its opening sentence. */
export function gistOf({ title, turns, shortened }: Source): Gist {
  const [first] = turns;
  if (shortened && first?.id === 'gist') return { ...shortened.gist, goal: first.text.replace(/^.*\n?/, '') };
  const sentencesIn = (some: typeof turns): string[] =>
    sentencesOf(some.map(({ text }) => text.slice(0, 60_000)).join('\n')).slice(0, mostSentences);
  const all = sentencesIn(turns.slice(0, mostSentences));
  const own = sentencesIn(turns.filter(({ author }) => author === 'self')).filter((sentence) => !isSmallTalk(sentence));
  const goal =
    own.slice(0, 6).find((sentence) => aim.test(sentence) || isQuestion(sentence)) ??
    own[0] ??
    all.find((sentence) => sentence.length > 40 && !sentence.startsWith('#')) ??
    all[0];
  return {
    topic: topicOf(title, [...own, ...all]),
    goal: clipped(goal ?? '', longestGoal),
    tone: toneOf((own.length > 0 ? own : all).join(' ')),
    ...shortened?.gist,
  };
}
