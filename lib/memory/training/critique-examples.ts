import { self } from '../../core/fact';
import type { Item } from '../../core/item';
import { slots } from '../../core/slots';
import {
  cite,
  evidenceOf,
  type NoteEvidence,
  noteEvidenceOf,
  seededChoice,
  shuffled,
  type TrainingExample,
} from '../../writer/training/example';
import { conflictsIn } from '../answers/conflicts';
import { factsApartFrom, questionOn } from './answer-examples';
import { amongOthers } from './distractors';
import type { KnownFact, TrainingExcerpt, TrainingMaterial } from './material';
import { clauseOn, listed, questionsOn, sentence } from './phrasing';

const dishes = [
  'noodles with a peanut sauce',
  'a salad with walnuts and feta',
  'spaghetti with prawns',
  'a cheese omelette',
  'grilled salmon with potatoes',
  'fried tofu with sesame',
  'a bacon sandwich',
  'chicken stewed in wine',
  'a mushroom risotto with parmesan',
  'steamed mussels with bread',
  'a beef burger',
  'baked pears with honey and almonds',
];
const plainDishes = ['baked potatoes with spinach', 'rice with roasted carrots', 'a pumpkin soup'];
const dinner = ['What should I cook tonight?', 'Give me an idea for dinner.', 'What could I make for lunch?'];
const dishesPerFact = 2;
/** A whole number that stands by itself, and is no part of a name such as "Route 66". */
const quantity = /(?<=(?<!\p{L})\p{Ll}+ \p{Sc}?)[1-9]\d{0,3}(?=[ %]|[.,](?!\d))/u;

type Exchange = { question: string; reply: string };

/** `fault` is what the reply has wrong, and `truth` what the note says instead. Without a fault, the reply agrees. */
function critique(
  exchange: Exchange,
  ground: NoteEvidence,
  notes: Item[],
  truth: string,
  fault?: string,
): TrainingExample {
  const mark = cite(ground.note, notes);
  const reasoning = `${evidenceOf([ground], notes)}\n${fault ? `The reply ${fault}, which goes against that.` : 'The reply fits that.'}`;
  const cited = `${truth} ${mark}${truth.endsWith('”') ? '' : '.'}`;
  const text = fault
    ? `The reply ${fault}, but ${cited}`
    : `The reply does not go against your notes. It fits what they say: ${cited}`;
  const task = { kind: 'critique', ...exchange } as const;
  return { kind: 'critique', task, notes, grounds: [ground], behind: [], reply: { reasoning, text } };
}

function ofDishes({ fact, note }: KnownFact, known: KnownFact[]): TrainingExample[] {
  const question = seededChoice(dinner, fact.id);
  const offer = (dish: string): string =>
    seededChoice([`Try ${dish}.`, `You could make ${dish}. It is quick.`], dish + fact.id);
  const pool = factsApartFrom(
    'diet',
    known.filter((other) => slots[other.fact.slot].group !== 'tastes'),
  );
  const judged = (dish: string): TrainingExample => {
    const reply = offer(dish);
    const [conflict] = conflictsIn(reply, [fact]);
    const notes = amongOthers([note], pool, `${reply} ${fact.value}`);
    const fault = conflict && `suggests ${listed(conflict.found)}`;
    return critique({ question, reply }, noteEvidenceOf(note), notes, clauseOn(fact, [fact.value], 'you'), fault);
  };
  const ruledOut = shuffled(dishes, fact.id).filter((dish) => conflictsIn(offer(dish), [fact]).length > 0);
  return ruledOut.length > 0
    ? [...ruledOut.slice(0, dishesPerFact), seededChoice(plainDishes, fact.id)].map(judged)
    : [];
}

/** A reply that gives `value` for a fact that has one value only. */
export function ofValue({ fact, note }: KnownFact, value: string, known: KnownFact[]): TrainingExample {
  const exchange = {
    question: seededChoice(questionsOn(fact), value),
    reply: sentence(clauseOn(fact, [value], 'you')),
  };
  const notes = amongOthers([note], factsApartFrom(fact.slot, known), `${exchange.reply} ${fact.value}`);
  const fault = value === fact.value ? undefined : `says ${value}`;
  return critique(exchange, noteEvidenceOf(note), notes, clauseOn(fact, [fact.value], 'you'), fault);
}

/** The sentence with one number changed, and for every other such sentence also as it stands. */
function ofNumbers(excerpt: TrainingExcerpt, pool: Item[], at: number): TrainingExample[] {
  const { note, sentence: words, subject } = excerpt;
  const right = Number(quantity.exec(words)?.[0]);
  const wrong = `${right + seededChoice(right > 20 ? [-7, -3, 4, 10] : [2, 3, 5], words)}`;
  if (note.text.includes(wrong)) return [];
  const notes = amongOthers([note], pool, `${subject.name} ${words}`);
  const isOwn = note.quote?.match.author === 'self';
  const judged = (said: string, fault?: string): TrainingExample => {
    const exchange = { question: questionOn(excerpt), reply: isOwn ? `You said: “${said}”` : said };
    const truth = `${fault ? `your notes say ${right}: ` : ''}“${words}”`;
    return critique(exchange, { note, words }, notes, truth, fault);
  };
  return [judged(words.replace(quantity, wrong), `says ${wrong}`), ...(at % 2 === 0 ? [judged(words)] : [])];
}

/** Replies that go against the notes, and some that do not. */
export function critiqueExamples({ known, excerpts }: TrainingMaterial): TrainingExample[] {
  const pool = excerpts.map(({ note }) => note);
  return [
    ...known.flatMap((each) =>
      each.fact.subject === self && slots[each.fact.slot].group === 'health' ? ofDishes(each, known) : [],
    ),
    ...known.flatMap((each) => (slots[each.fact.slot].single ? [ofValue(each, each.fact.value, known)] : [])),
    ...excerpts.filter(({ sentence: words }) => quantity.test(words)).flatMap((each, at) => ofNumbers(each, pool, at)),
  ];
}
