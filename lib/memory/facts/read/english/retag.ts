import { isNoun, isSelf, isVerb, oneOf, type Word } from './word';

/** `before` is the nearest earlier word that is no adverb. The earlier words have been retagged already. */
type Place = { word: Word; previous?: Word; next?: Word; before?: Word; earlier: Word[]; later: Word[] };

const fixedTags = new Map(
  Object.entries({
    DET: 'my our your his their a an the every each no both another',
    ADV: 'not never anymore also currently really just still too super pretty kinda mostly honestly always please now least less',
    AUX: 'am is are was were been be being',
  }).flatMap(([tag, words]) => words.split(' ').map((word) => [word, tag] as const)),
);

const pointsAt = oneOf('allergic allergy intolerant sensitive addicted drawn partial married listen switch stick');
const isAdverb = (word: Word): boolean =>
  /ly$|wards?$|^(?:here|there|again|well|so|much|more|most|often|sometimes|back|away|alone|abroad|home|out|up|down|though|then|before|yet|either|lot|already|enough|ago|later|soon|together|anyway|instead|first|best)$/.test(
    word.text,
  );

const thirdPersonVerbs =
  /^(?:lives|works|studies|drives|loves|likes|hates|needs|plays|runs|uses|suffers|flares|hurts|acts|burns|leaks|sheds)$/;
const isNominal = ({ tag, capital }: Word): boolean => /^(?:NOUN|ADJ|ADP|PROPN|INTJ|SCONJ)$/.test(tag) && !capital;
const isModal = (word: Word | undefined): boolean => /^(?:do|does|did|can|will|would)$/.test(word?.text ?? '');

function isAuxiliary({ next, later }: Place): boolean {
  const following = later.find(({ tag, text }) => tag !== 'ADV' && fixedTags.get(text) !== 'ADV');
  return next?.text === 'not' || isVerb(following) || /^(?:i|you|we|they|it)$/.test(following?.text ?? '');
}

/** Each names the case that it mends. The first that applies gives the tag. */
const rules: [example: string, tag: string, applies: (place: Place) => boolean][] = [
  [
    'I own a heat PUMP',
    'NOUN',
    ({ word, next, earlier }) => {
      const opening = earlier.findLast((one) => !isNoun(one) && one.tag !== 'ADJ' && one.tag !== 'NUM');
      return (
        word.tag === 'VERB' &&
        /^an?$/.test(opening?.text ?? '') &&
        (word.text === word.lemma || !next) &&
        earlier.some(isVerb)
      );
    },
  ],
  [
    'allergic to DUST',
    'NOUN',
    ({ word, previous, earlier }) =>
      word.tag === 'VERB' && previous?.text === 'to' && pointsAt(earlier.at(-2)) && !word.text.endsWith('ing'),
  ],
  [
    'I quit PIANO',
    'NOUN',
    ({ word, previous, next }) => /ADV|INTJ/.test(word.tag) && previous?.tag === 'VERB' && !next && !isAdverb(word),
  ],
  [
    'I am MARRIED',
    'ADJ',
    ({ word, before, next }) =>
      word.tag === 'VERB' &&
      word.text.endsWith('ed') &&
      before?.lemma === 'be' &&
      (!next || /^(?:with|and|,|but)$/.test(next.text)),
  ],
  [
    'in FAST food',
    'ADJ',
    ({ word, previous, next }) =>
      word.tag === 'ADV' && previous?.tag === 'ADP' && next?.tag === 'NOUN' && !isAdverb(word),
  ],
  [
    'FISHING is',
    'NOUN',
    ({ word, previous, next }) =>
      word.tag === 'VERB' &&
      word.text.endsWith('ing') &&
      !isVerb(previous) &&
      /^(?:is|was|has|does)$/.test(next?.text ?? ''),
  ],
  [
    'a BAD knee',
    'ADJ',
    ({ word, previous }) => word.tag === 'ADV' && /^an?$/.test(previous?.text ?? '') && !isAdverb(word),
  ],
  ['a sore BACK', 'NOUN', ({ word, previous }) => word.text === 'back' && /ADJ|DET/.test(previous?.tag ?? '')],
  ['HER books', 'DET', ({ word, next }) => word.text === 'her' && /NOUN|ADJ/.test(next?.tag ?? '')],
  [
    'I FENCE',
    'VERB',
    ({ word, before, previous, earlier }) =>
      isNominal(word) &&
      (isSelf(before) || (previous?.tag === 'ADV' && isModal(before))) &&
      !/^(?:am|are)$/.test(earlier.at(-2)?.text ?? ''),
  ],
  [
    'I used to BOX',
    'VERB',
    ({ word, previous, earlier }) =>
      isNominal(word) &&
      word.tag !== 'ADJ' &&
      previous?.text === 'to' &&
      earlier.at(-2)?.text === 'used' &&
      earlier.at(-3)?.lemma !== 'be',
  ],
  [
    'my sister LIVES in',
    'VERB',
    ({ word, previous, next }) =>
      word.tag === 'NOUN' &&
      thirdPersonVerbs.test(word.text) &&
      (isNoun(previous) || previous?.text === 'who' || (previous?.text === 'and' && next?.text === 'in')) &&
      next !== undefined &&
      !isVerb(next) &&
      next.text !== 'of',
  ],
  [
    'to really LIKE',
    'VERB',
    ({ word, previous, before }) => word.text === 'like' && previous?.tag === 'ADV' && before?.text === 'to',
  ],
  [
    'and LIKE taking',
    'VERB',
    ({ word, previous, next }) =>
      word.text === 'like' && previous?.text === 'and' && /^to$|ing$/.test(next?.text ?? ''),
  ],
  [
    'my COMMUTE',
    'NOUN',
    ({ word, previous }) =>
      word.tag === 'VERB' &&
      (previous?.tag === 'DET' || previous?.text === "'s") &&
      !/^(?:both|each|all|that|this|which)$/.test(previous.text),
  ],
  [
    'I am TRAINING',
    'VERB',
    ({ word, before }) => word.tag === 'NOUN' && /^.{3,}(?<!th)ing$/.test(word.text) && before?.lemma === 'be',
  ],
  [
    'I write GO',
    'PROPN',
    ({ word, previous, before }) =>
      word.capital &&
      /VERB|INTJ|X|ADV/.test(word.tag) &&
      previous !== undefined &&
      previous.tag !== 'PUNCT' &&
      before?.text !== 'i',
  ],
  [
    'I live in CORK',
    'NOUN',
    ({ word, previous }) =>
      word.tag === 'VERB' && /^(?:in|at|from|with|of)$/.test(previous?.text ?? '') && !/(?:ing|ed)$/.test(word.text),
  ],
  ['Oslo is HOME', 'NOUN', ({ word, before }) => word.text === 'home' && before?.lemma === 'be'],
  [
    'I have STANDARDISED on',
    'VERB',
    ({ word, before, next }) =>
      word.tag === 'ADJ' && word.text.endsWith('ed') && before?.text === 'have' && next?.tag === 'ADP',
  ],
  ['I use ZSH', 'NOUN', ({ word }) => word.tag === 'X' || word.tag === 'SYM'],
  [
    'I HAVE asthma',
    'VERB',
    (place) => place.word.tag === 'AUX' && /^(?:have|do)$/.test(place.word.lemma) && !isAuxiliary(place),
  ],
];

/** Mends what the tagger, which learned from newspapers, gets wrong in a chat. */
export function retagged(words: Word[]): Word[] {
  const earlier: Word[] = [];
  for (const [at, word] of words.entries()) {
    const before = earlier.findLast(({ tag }) => tag !== 'ADV');
    const place = { word, earlier, before, previous: earlier.at(-1), next: words[at + 1], later: words.slice(at + 1) };
    const tag = fixedTags.get(word.text) ?? rules.find(([, , applies]) => applies(place))?.[1] ?? word.tag;
    earlier.push({ ...word, tag });
  }
  return earlier;
}
