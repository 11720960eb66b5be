import model from 'wink-eng-lite-web-model';
import winkNlp, { type ItsFunction } from 'wink-nlp';
import { retagged } from './retag';
import type { Word } from './word';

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
    plz: 'please',
    w: 'with',
    bc: 'because',
    cuz: 'because',
    coz: 'because',
    rly: 'really',
    yrs: 'years',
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
    const isHas = ending === "'s" && /^ (?:been|got)\b/.test(sentence.slice(end));
    const rest = isHas ? 'has' : ending === "'s" && takesIs.test(stem) ? 'is' : (endings.get(ending) ?? ending);
    return [
      { text: stem, start, end: cut, capital },
      { text: rest, start: cut, end, capital: false },
    ];
  });
}

/** What the tagger is shown: one plain word for each piece. */
function standIn({ text, capital, isTitle }: Piece, at: number, all: Piece[]): string {
  if (/^(?:type|stage)$/.test(text) && /^\d$/.test(all[at + 1]?.text ?? '')) return 'thing';
  if (isTitle) return 'Hamlet';
  if (text === 'i') return 'I';
  if (/^[$€£]?\d/.test(text)) return '12';
  const plain = /^(?:[a-z]+|'s|\W)$/.test(text) ? text : 'thing';
  return capital ? plain.charAt(0).toUpperCase() + plain.slice(1) : plain;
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
  return retagged(words);
}
