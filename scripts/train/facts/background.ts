import { type Clause, clausesOf } from '../../../lib/memory/facts/read/english/clauses';
import { candidatesIn } from '../../../lib/memory/facts/read/english/judge';
import { observe } from '../../../lib/memory/facts/read/english/observe';
import { isAnimal, isRelative } from '../../../lib/memory/facts/read/english/people';
import { depthOf, type Span, spansOf } from '../../../lib/memory/facts/read/english/spans';
import { isMine, isSelf, oneOf } from '../../../lib/memory/facts/read/english/word';
import { wordsOf } from '../../../lib/memory/facts/read/english/words';
import { ownWords } from '../../../lib/memory/facts/read/own-words';
import type { WordVectors } from '../../../lib/memory/facts/read/vectors/word-vectors';
import { MemoryTasks } from '../../eval/memory-tasks';
import { readTasks } from '../../eval/set';
import type { Labelled } from '../train-labeller';

type ChatSentence = { text: string; clauses: Clause[] };

const mostPerSet = 8_000;

/** Sentences in which users speak of themselves, spread evenly over a task set. */
export async function sentencesOfSet(folder: string): Promise<ChatSentence[]> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const turns = memories.flatMap(({ sources }) =>
    sources.flatMap((source) => (source.type === 'chat' ? source.turns : [])),
  );
  const all = new Set<string>();
  for (const turn of turns.filter(({ role }) => role === 'user'))
    for (const { text } of ownWords(turn.text, false).sentences)
      if (/\b(?:I|me|my|we|our)\b|^\w+(?:ed|ing)\b/i.test(text)) all.add(text);
  const step = Math.ceil(all.size / mostPerSet);
  return [...all].filter((_, at) => at % step === 0).map((text) => ({ text, clauses: clausesOf(wordsOf(text)) }));
}

export function nounPhrasesIn(sentences: ChatSentence[]): string[] {
  const phrases = sentences.flatMap(({ text, clauses }) =>
    clauses.flatMap((clause) =>
      spansOf(clause)
        .filter(
          ({ kind, from, to, head }) =>
            kind === 'noun' && clause.words[from]?.tag !== 'DET' && (to - from > 1 || head.capital),
        )
        .map(({ from, to }) => text.slice(clause.words[from]!.start, clause.words[to - 1]!.end)),
    ),
  );
  return [...new Set(phrases)].filter((phrase) => /^[\p{L} ]+$/u.test(phrase));
}

const isMusing =
  oneOf(`think wonder look hear consider see notice need check ask try make remember know guess suppose mention
  experiment explore appreciate understand feel talk come attend learn decide receive struggle hope thank`);

/** Unlabelled chats hold facts too, but hardly ever in these places. */
function isSurelyNoFact(clause: Clause, span: Span): boolean {
  const { words, subject } = clause;
  const value = words.slice(span.from, span.to);
  if (
    value.some((word) => isRelative(word) || isAnimal(word)) ||
    subject.some((word) => isRelative(word) || isAnimal(word))
  )
    return false;
  if (isMine(value[0]) || isMine(subject[0])) return span.kind !== 'noun';
  const isIntent =
    words.some(({ text }) => text === 'would' || text === 'could' || text === 'should') ||
    words.some(({ text }, at) => text === 'will' && isSelf(words[at - 1]));
  const isOfSelf =
    [...subject, ...words].some((word) => isSelf(word) || word.text === 'my') ||
    words.some(({ text }, at) => text === 'me' && at > 1 && words[at - 1]?.tag === 'ADP') ||
    /^(?:as|being)$/.test(words[0]!.text);
  const depth = depthOf(clause, span);
  return (
    isIntent ||
    !isOfSelf ||
    isMusing(words.find(({ tag }) => tag === 'VERB')) ||
    depth > 1 ||
    (depth === 1 && span.kind === 'verb')
  );
}

export function nonFactsIn(sentences: ChatSentence[], vectorOf: WordVectors): Labelled[] {
  return sentences.flatMap(({ clauses }) =>
    clauses.flatMap((clause) =>
      candidatesIn(clause)
        .filter((span) => isSurelyNoFact(clause, span))
        .map((span) => ({ ...observe(clause, span, vectorOf), label: 'none' })),
    ),
  );
}
