import type { Models } from '../../core/model-calls';
import type { Source, Turn } from '../../core/source';
import { hashOf, longHashOf } from '../../core/text/hash';
import { isForeign, languageOf } from '../../core/text/language';
import { isQuestion } from '../../core/text/sentences';
import { packNumbers, unpackNumbers } from '../../learning/packed';
import { ownWords } from '../facts/read/own-words';
import type { Derivation } from '../sources/derived-values';
import { goalsOf } from './gate/gate';
import type { Goal } from './gate/goals';

/** A sentence in which the user says what they like or will not have. Its text stays in the source. */
export type StatedPreference = {
  turnId: string;
  digest: number;
  /** True if it rules something in or out, false if it only says what is liked. */
  isFirm: boolean;
  goals: Partial<Record<Goal, number>>;
  vector?: { encoder: string; packed: string };
};

const version = 1;
const vectorRange = 0.25;
const mostPerSource = 200;

const either = (cues: string): RegExp => new RegExp(String.raw`\b(?:${cues.trim().split(/,\s+/).join('|')})\b`, 'i');

const speaksOfSelf = /\b(?:I|my|me|we|our)\b/i;
const firm = either(String.raw`
  (?<!['’]d |would )prefer(?:s|ence|ences)?, dislikes?, hate, detest, despise, loathe, abhor, (?<!to )avoid(?:ing)?, refuse,
  avers(?:e|ion), allerg(?:y|ic|ies), intoleran(?:t|ce), afraid of, scared of, fear of, \w{0,12}phobi[ac], terrified, strict(?:ly)?,
  exclusively, I (?:\w+ly )?(?:prioriti[sz]e|insist|require|oppose|object), sensitiv(?:e|ity) to, objection, bias(?:ed)? against,
  (?:no|zero|little) (?:interest|patience|tolerance|desire), not (?:a (?:big |huge )?fan|interested|keen|into|comfortable|willing|fond),
  uncomfortable, un(?:able|willing) to, (?:can['’]?t|cannot) (?:stand|bear|eat|have|drink|consume|tolerate|handle|do|use|afford|go),
  (?:don['’]t|do not|won['’]t|will not|never) (?:really |ever )?(?:like|enjoy|want|eat|drink|wear|use|buy|watch|read|play|listen|care|do|drive|fly|own|trust|support|consider|learn|believe in),
  I(?:['’]m| am| will| can)? (?:only|never|always), steer clear, stay away, opposed to, makes? me (?:sick|ill|anxious|dizzy),
  I find it (?:hard|difficult|easier), I find .{3,60} (?:boring|tedious|distracting|overwhelming|stressful|ineffective|unappealing|annoying), I learn best,
  I(?:['’]m| am| keep| eat| have| went) (?:\w+ ){0,2}(?:co?eliac|vegan|vegetarian|halal|kosher|diabet\w+), wheelchair`);
const mild = either(String.raw`
  I(?:['’]m| am)? (?:\w+ly )?(?:love|like|enjoy|adore|value|follow|struggle|a (?:big |huge )?fan|passionate|committed)(?! (?:the|your|that|those|these|how|this|it|to (?:know|ask)|some)\b),
  my favou?rite, (?:I['’]d|I would) (?:prefer|rather), I(?:['’]m| am) (?:really |very )?into`);
const japanese = {
  firm: /苦手|嫌い|避け|アレルギー|(?:食べ|飲め|飲み|乗れ)(?:られ)?(?:ません|ない)|しか.{0,12}(?:ません|ない)|だめ|ダメ|無理|怖|こだわ|ようにして|好きでは|好きじゃ/,
  mild: /好き|好み|お気に入り/,
};
const plansOnly = /\b(?:thinking (?:of|about)|looking for|I['’]ll|wondering)\b/i;

function firmnessOf(sentence: string): 'firm' | 'mild' | undefined {
  if (isQuestion(sentence)) return undefined;
  const isOwn = speaksOfSelf.test(sentence);
  if (japanese.firm.test(sentence)) return 'firm';
  if (isOwn && firm.test(sentence)) return plansOnly.test(sentence) ? 'mild' : 'firm';
  return (isOwn && mild.test(sentence)) || japanese.mild.test(sentence) ? 'mild' : undefined;
}

function statedIn({ turns }: Source): { turn: Turn; text: string; isFirm: boolean }[] {
  let isInRole = false;
  return turns.flatMap((turn) => {
    if (turn.author !== 'self') return [];
    const { sentences, inRole } = ownWords(turn.text, isInRole);
    isInRole = inRole;
    return sentences.flatMap(({ text, isDoubtful }) => {
      const firmness = isDoubtful ? undefined : firmnessOf(text);
      return firmness ? [{ turn, text, isFirm: firmness === 'firm' }] : [];
    });
  });
}

export const vectorOf = ({ vector }: StatedPreference, encoder: string): Float32Array | undefined =>
  vector?.encoder === encoder ? unpackNumbers(vector.packed, vectorRange) : undefined;

/** The preference's sentence, or undefined once that has been edited or shortened away. */
export function sentenceOf(preference: StatedPreference, { turns }: Source): { turn: Turn; text: string } | undefined {
  const turn = turns.find(({ id }) => id === preference.turnId);
  const sentence =
    turn && ownWords(turn.text, false).sentences.find(({ text }) => longHashOf(text) === preference.digest);
  return sentence && { turn, text: sentence.text };
}

async function statedPreferenceOf(
  turnId: string,
  text: string,
  isFirm: boolean,
  models: Models,
): Promise<StatedPreference> {
  const { embedder: encoder, multilingual } = models;
  const [values] = multilingual || !isForeign(languageOf(text)) ? await models.embedPassages([text]) : [];
  const likely = Object.entries(goalsOf(text, values && { encoder, values })).filter(([, chance]) => chance > 0.05);
  const goals = Object.fromEntries(likely.map(([goal, chance]) => [goal, Number(chance.toFixed(2))]));
  return {
    turnId,
    digest: longHashOf(text),
    isFirm,
    goals,
    vector: values && { encoder, packed: packNumbers(values, vectorRange) },
  };
}

/**
 * Finds the preferences in a source and embeds each sentence. They are mostly said in passing, so the passage's vector
 * does not capture them.
 */
export function statedPreferencesDerivation(models: Models): Derivation<StatedPreference[]> {
  return {
    table: 'wishes',
    get version(): number {
      return hashOf(models.embedder, version);
    },
    appliesTo: ({ kind }) => kind === 'chat' || kind === 'note',
    async derive(source, earlier = []) {
      const preferences: StatedPreference[] = [];
      for (const { turn, text, isFirm } of statedIn(source).slice(-mostPerSource)) {
        const known = earlier.find((preference) => preference.digest === longHashOf(text));
        preferences.push(
          known ? { ...known, turnId: turn.id } : await statedPreferenceOf(turn.id, text, isFirm, models),
        );
      }
      return preferences;
    },
  };
}
