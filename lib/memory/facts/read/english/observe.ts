import type { Observation } from '../../../../learning/labeller';
import { dimensions, type WordVectors } from '../vectors/word-vectors';
import type { Clause } from './clauses';
import { isAcquaintance, isAnimal, isRelative } from './people';
import { slotOfPlace } from './places';
import { depthOf, type Span } from './spans';
import { isMine, isNoun, isSelf, isVerb, oneOf, type Word } from './word';

const isContent = (word: Word): boolean => isNoun(word) || /ADJ|VERB/.test(word.tag);
const isHeOrShe = oneOf('he she');
const isFleeting = oneOf('today tonight yesterday morning moment earlier again currently');
const isAhead = oneOf('tomorrow next will upcoming soon monday tuesday wednesday thursday friday saturday sunday');
const isRegular = oneOf(
  'every always usually often daily weekly weekends regularly year years since mostly mainly typically',
);

/** Whose clause it is. A relative counts as a person just as the user does: "lives in" means the same for both. */
function subjectKind({ subject, verbAt, words }: Clause): string {
  if (subject.length === 0) return verbAt < words.length ? 'unsaid' : 'fragment';
  if (subject.some(isSelf) || subject.some(isHeOrShe)) return 'person';
  if (!isMine(subject[0])) return subject.at(-1)?.tag === 'PRON' ? `pronoun ${subject.at(-1)?.text}` : 'thing';
  const isPerson = subject.some((word) => isRelative(word) || isAcquaintance(word) || isAnimal(word));
  return isPerson && !subject.some(({ text }) => text === "'s") ? 'person' : 'mine';
}

function formOf(verb: Word | undefined): string {
  if (!verb) return 'none';
  if (verb.text.endsWith('ing') && verb.text !== verb.lemma) return 'ing';
  return verb.text === verb.lemma || /^(?:am|are)$|[^a]s$|^has$/.test(verb.text) ? 'present' : 'past';
}

function shapeOf(head: Word, value: Word[]): string[] {
  const text = value.map((word) => word.text).join(' ');
  return [
    `tag ${head.tag}`,
    `ending ${head.text.slice(-3)}`,
    value.some(({ capital, start }) => capital && start > 0) ? 'capital' : 'lower',
    head.text !== head.lemma && head.tag === 'NOUN' && 'plural',
    /^\d{1,2}(?:$|-?y| y)/.test(text) && 'small number',
    /\d/.test(text) && 'digits',
    /^["“*'‘]/.test(text) && 'quoted',
    value.some(isRelative) && 'relative',
    value.some(isAcquaintance) && 'acquaintance',
    value.some(isAnimal) && 'animal',
    slotOfPlace(text) !== 'city' && 'place',
  ].filter((name) => name !== false);
}

/** An unknown compound is a kind of its last part: a stonemason is a mason. */
function ofLastPart(word: string, vectorOf: WordVectors): Float32Array | undefined {
  const parts = Array.from({ length: Math.max(0, word.length - 7) }, (_, at) => word.slice(at + 3));
  return /^[a-z]+$/.test(word) ? parts.map(vectorOf).find(Boolean) : undefined;
}

function mean(words: (Word | undefined)[], vectorOf: WordVectors): Float32Array {
  const sum = new Float32Array(dimensions);
  const lookUp = ({ text, lemma }: Word): Float32Array[] => {
    const whole = vectorOf(lemma) ?? vectorOf(text) ?? vectorOf(text.replace(/s$/, '')) ?? ofLastPart(lemma, vectorOf);
    return whole ? [whole] : text.split(/[^a-z]+/).flatMap((part) => vectorOf(part) ?? []);
  };
  const vectors = words.flatMap((word) => (word ? lookUp(word) : []));
  for (const vector of vectors) for (const [at, value] of vector.entries()) sum[at] = (sum[at] as number) + value;
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => (2 * value) / length);
}

/** What the classifier sees of a span: its words, the frame that leads up to it, and the mood of its clause. */
export function observe(clause: Clause, span: Span, vectorOf: WordVectors): Observation {
  const { words, verbAt, subject } = clause;
  const { kind, head } = span;
  const value = words.slice(span.from, span.to);
  const frame = words.slice(0, span.frameEnd).filter(({ tag, text }) => tag !== 'ADV' || text === 'least');
  const after = words.slice(span.to, span.to + 8);
  const isSubject = span.to <= verbAt && verbAt < words.length && kind !== 'verb';
  const verb = frame.findLast(isVerb);
  const anchor = frame.findLast((word) => isContent(word) || isVerb(word));
  const link = frame
    .slice(anchor ? frame.indexOf(anchor) + 1 : 0)
    .filter((word) => !isSelf(word) && !isHeOrShe(word))
    .map(({ text }) => text)
    .join(' ');
  const who = subjectKind(clause);
  const topic = who === 'person' || isSubject ? undefined : subject.findLast(isContent);
  const determiner = value[0]?.tag === 'DET' ? value[0].text.replace('an', 'a') : '';
  const auxiliaries = frame
    .filter(({ tag }) => tag === 'AUX')
    .map((word) => `${word.lemma}.${formOf(word)}`)
    .join(' ');
  const tense = `${auxiliaries} ${formOf(kind === 'verb' ? head : verb)}`;
  const role = `${kind === 'verb' ? 'verb' : 'value'}${isSubject ? ' subject' : ''}`;
  const governing = `${role} ${verb?.lemma ?? ''}`;
  const names = [
    `kind ${kind}`,
    `who ${role} ${who}`,
    `tense ${role} ${tense}`,
    `who tense ${role} ${who} ${tense}`,
    `verb ${governing}`,
    `verb link ${governing} ${link} ${anchor === verb}`,
    `verb form ${governing} ${formOf(verb)} ${link}`,
    `verb who ${governing} ${who}`,
    `anchor ${role} ${anchor?.lemma ?? ''} ${link}`,
    `link ${role} ${link}`,
    `determiner ${determiner}`,
    `verb determiner ${governing} ${determiner} ${kind}`,
    `head ${role === 'verb' ? 'verb ' : ''}${head.lemma}`,
    `next ${role} ${after[0]?.lemma ?? ''}`,
    `next tag ${role} ${after[0]?.tag ?? ''}`,
    `opener ${clause.opener}`,
    `depth ${role} ${Math.min(3, depthOf(clause, span))}`,
    `verbs ${role} ${Math.min(3, frame.filter(({ tag }) => tag === 'VERB').length)}`,
    `main ${role} ${frame.find(({ tag }) => tag === 'VERB')?.lemma}`,
    frame.some(({ text }) => text === 'least') && `least ${governing}`,
    kind === 'verb' &&
      `action ${head.lemma} ${value[1]?.tag === 'ADP' ? value[1].text : (value[1]?.tag ?? after[0]?.tag)}`,
    kind === 'verb' && `object ${value[1]?.tag === 'NOUN' ? 'bare' : (value[1]?.text ?? '')}`,
    topic && `topic ${topic.lemma}`,
    clause.governor && `governor ${isVerb(clause.governor) ? clause.governor.lemma : clause.governor.tag}`,
    clause.isQuestion && 'question',
    clause.isNegated && `negated ${governing}`,
    clause.isFormer && 'former',
    span.frameEnd !== span.from && 'listed',
    words.some(isFleeting) && 'fleeting',
    words.some(isAhead) && `ahead ${role}`,
    words.some(isRegular) && `regular ${role}`,
    ...shapeOf(head, value),
    ...value.filter((word) => word !== head).map(({ lemma }) => `with ${lemma}`),
    ...frame.slice(-7).map(({ lemma }) => `before ${role} ${lemma}`),
    ...after
      .slice(0, isSubject ? 8 : 4)
      .map(({ lemma }) => `after ${isSubject || who === 'fragment' ? 'subject ' : ''}${lemma}`),
  ].filter((name) => typeof name === 'string');

  const leading = verb?.lemma === 'be' ? undefined : verb;
  const parts = [
    [leading],
    anchor === verb ? subject.filter((word) => topic && isContent(word)) : [anchor],
    kind === 'verb' ? [] : [head],
    kind === 'verb' ? [head] : [],
    value.filter((word) => isContent(word) && (word !== head || kind !== 'verb')),
    isSubject || /^(?:find|consider)$/.test(verb?.lemma ?? '') ? after.filter(isContent) : [],
  ];
  const numbers = new Float32Array(parts.length * dimensions);
  for (const [at, part] of parts.entries()) numbers.set(mean(part, vectorOf), at * dimensions);
  return { names: [...new Set(names)], numbers };
}
