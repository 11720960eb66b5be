import model from 'wink-eng-lite-web-model';
import winkNlp, { type ItsFunction } from 'wink-nlp';

/** `text` is in lower case, with contractions written out. `tag` is a Universal Dependencies part of speech. */
export type Word = { text: string; lemma: string; tag: string; start: number; end: number; capital: boolean };

type Piece = Omit<Word, 'lemma' | 'tag'> & { isTitle?: boolean };

const nlp = winkNlp(model, ['pos']);

/** A quotation is one piece, so that it can be a title but never a statement. */
const pieces =
  /(["“][^"“”]+["”]|\*{1,2}[^*\s][^*]*\*{1,2}|(?<![\p{L}\p{N}])['‘]\p{L}(?:[^'‘’]|['’](?=\p{L}))*['’](?!\p{L}))|[$€£]?[\p{L}\p{N}]+(?:(?:[-./&'’@_]|(?<=\d)[,:](?=\d))[\p{L}\p{N}]+)*[+#%]{0,2}|[,;:()?!—–&-]/gu;

const spelledOut = new Map(
  Object.entries({
    "can't": 'can not',
    cant: 'can not',
    cannot: 'can not',
    "won't": 'will not',
    wont: 'will not',
    "ain't": 'am not',
    dont: 'do not',
    doesnt: 'does not',
    didnt: 'did not',
    isnt: 'is not',
    havent: 'have not',
    im: 'i am',
    ive: 'i have',
    gonna: 'going to',
    wanna: 'want to',
    '&': 'and',
    "let's": 'let us',
    pls: 'please',
    luv: 'love',
    fave: 'favorite',
    fav: 'favorite',
    favourite: 'favorite',
    favourites: 'favorites',
  }),
);
const endings = new Map(
  Object.entries({ "n't": 'not', "'m": 'am', "'ve": 'have', "'re": 'are', "'ll": 'will', "'d": 'would', "'s": "'s" }),
);
const takesIs = /^(?:it|that|he|she|there|here|what|who|where|how|name)$/;

function split(sentence: string): Piece[] {
  return [...sentence.matchAll(pieces)].flatMap(({ 0: typed, 1: quoted, index: start }): Piece[] => {
    const end = start + typed.length;
    const text = typed.toLowerCase().replaceAll('’', "'");
    const capital = /^\p{Lu}/u.test(typed);
    if (quoted) return [{ text, start, end, capital: true, isTitle: true }];
    const spelled = spelledOut.get(text);
    if (spelled) return spelled.split(' ').map((part) => ({ text: part, start, end, capital: false }));
    const [, stem, ending = ''] = /^(.+?)(n't|'(?:m|ve|re|ll|d|s))$/.exec(text) ?? [];
    if (!stem) return [{ text, start, end, capital }];
    const cut = start + stem.length;
    const rest = ending === "'s" && takesIs.test(stem) ? 'is' : (endings.get(ending) ?? ending);
    return [
      { text: stem, start, end: cut, capital },
      { text: rest, start: cut, end, capital: false },
    ];
  });
}

/** What the tagger is shown: one plain word for each piece. */
function standIn({ text, capital, isTitle }: Piece): string {
  if (isTitle) return 'Hamlet';
  if (text === 'i') return 'I';
  if (/^[$€£]?\d/.test(text)) return '12';
  const plain = /^(?:[a-z]+|'s|\W)$/.test(text) ? text : 'thing';
  return capital ? plain.charAt(0).toUpperCase() + plain.slice(1) : plain;
}

/** A test of whether a word, or its lemma, is among those listed. */
export function oneOf(list: string): (word: Word | undefined) => boolean {
  const listed = new Set(list.split(/\s+/));
  return (word) => word !== undefined && (listed.has(word.text) || listed.has(word.lemma));
}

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

/** Mends what the tagger, which learned from newspapers, gets wrong in a chat. */
function mend(word: Word, at: number, words: Word[]): void {
  const [previous, next] = [words[at - 1], words[at + 1]];
  const before = words.slice(0, at).findLast(({ tag }) => tag !== 'ADV');
  const isContent = ['NOUN', 'ADJ', 'ADP', 'PROPN', 'INTJ', 'SCONJ'].includes(word.tag) && !word.capital;
  const fixed = fixedTags.get(word.text);
  const followsAuxiliary = previous?.tag === 'ADV' && /^(?:do|does|did|can|will|would)$/.test(before?.text ?? '');
  const isBare = word.text === word.lemma;
  const opening = words.slice(0, at).findLast((one) => !isNoun(one) && one.tag !== 'ADJ' && one.tag !== 'NUM');
  const isInObject =
    word.tag === 'VERB' && /^an?$/.test(opening?.text ?? '') && (isBare || !next) && words.slice(0, at).some(isVerb);
  const isTarget =
    word.tag === 'VERB' && previous?.text === 'to' && pointsAt(words[at - 2]) && !word.text.endsWith('ing');
  const isState =
    word.tag === 'VERB' &&
    word.text.endsWith('ed') &&
    before?.lemma === 'be' &&
    (!next || /^(?:with|and|,|but)$/.test(next.text));
  const isObject = /ADV|INTJ/.test(word.tag) && previous?.tag === 'VERB' && !next && !isAdverb(word);
  if (fixed) word.tag = fixed;
  else if (isInObject || isTarget || isObject) word.tag = 'NOUN';
  else if (isState) word.tag = 'ADJ';
  else if (word.tag === 'ADV' && previous?.tag === 'ADP' && next?.tag === 'NOUN' && !isAdverb(word)) word.tag = 'ADJ';
  else if (word.text === 'her' && next && /NOUN|ADJ/.test(next.tag)) word.tag = 'DET';
  else if (
    isContent &&
    (/^(?:i|we)$/.test(before?.text ?? '') || followsAuxiliary) &&
    !/^(?:am|are)$/.test(words[at - 2]?.text ?? '')
  )
    word.tag = 'VERB';
  else if (
    isContent &&
    word.tag !== 'ADJ' &&
    previous?.text === 'to' &&
    words[at - 2]?.text === 'used' &&
    words[at - 3]?.lemma !== 'be'
  )
    word.tag = 'VERB';
  else if (word.text === 'like' && previous?.tag === 'ADV' && before?.text === 'to') word.tag = 'VERB';
  else if (
    word.tag === 'VERB' &&
    previous &&
    (previous.tag === 'DET' || previous.text === "'s") &&
    !/^(?:both|each|all|that|this|which)$/.test(previous.text)
  )
    word.tag = 'NOUN';
  else if (
    word.tag === 'NOUN' &&
    word.text.endsWith('ing') &&
    before?.lemma === 'be' &&
    word.text.length > 5 &&
    !word.text.endsWith('thing')
  )
    word.tag = 'VERB';
  else if (
    word.capital &&
    at > 0 &&
    word.text !== 'i' &&
    /VERB|INTJ|X|AUX|ADV/.test(word.tag) &&
    previous?.tag !== 'PUNCT' &&
    before?.text !== 'i'
  )
    word.tag = 'PROPN';
  else if (/X$|SYM/.test(word.tag) && word.tag !== 'AUX') word.tag = 'NOUN';
  if (word.tag === 'AUX' && /^(?:have|do)$/.test(word.lemma)) {
    const following = words.slice(at + 1).find(({ tag, text }) => tag !== 'ADV' && fixedTags.get(text) !== 'ADV');
    const isAuxiliary =
      next?.text === 'not' ||
      /VERB|AUX/.test(following?.tag ?? '') ||
      /^(?:i|you|we|they|it)$/.test(following?.text ?? '');
    if (!isAuxiliary) word.tag = 'VERB';
  }
}

/** The words of an English sentence, tagged. */
export function wordsOf(sentence: string): Word[] {
  const parts = split(sentence);
  const shown = parts.map(standIn);
  const tokens = nlp.readDoc(shown.join(' ')).tokens();
  const [values, tags, lemmas] = [nlp.its.value, nlp.its.pos, nlp.its.lemma].map((its) =>
    tokens.out(its as ItsFunction<string>),
  ) as [string[], string[], string[]];
  let token = 0;
  const words = parts.map(({ isTitle, ...part }, at): Word => {
    const first = token;
    const whole = shown[at] ?? '';
    for (let length = 0; length < whole.length && token < values.length; token++) length += values[token]?.length ?? 0;
    const lemma = whole.toLowerCase() === part.text && token === first + 1 ? lemmas[first]?.toLowerCase() : undefined;
    const tag = isTitle ? 'PROPN' : /^\W$/.test(whole) ? 'PUNCT' : (tags[first] ?? 'NOUN');
    return { ...part, lemma: /^(?:am|are|is|been)$/.test(part.text) ? 'be' : (lemma ?? part.text), tag };
  });
  words.forEach(mend);
  return words;
}

export const isVerb = (word: Word | undefined): boolean => word?.tag === 'VERB' || word?.tag === 'AUX';
export const isNoun = (word: Word | undefined): boolean => word?.tag === 'NOUN' || word?.tag === 'PROPN';
