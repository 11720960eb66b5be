import { type Fact, self } from '../../core/fact';
import { slotNames, slots } from '../../core/slots';
import { fillerTerms, isStopTerm } from '../../core/text/stop-words';
import { termsOf } from '../../core/text/terms';
import { fullNameOf } from '../facts/sharing-labels';
import { aboutMe, introductionFacts } from '../suggestions/introduction';

const cues = slotNames.map((slot) => {
  const [spaced = '', unspaced = ''] = slots[slot].asked.words.split('|');
  return { slot, terms: new Set(termsOf(spaced)), signs: unspaced.split(' ').filter(Boolean) };
});
const padding = new Set(
  termsOf(
    "current currently now kind type sort remind tell again please full can't cannot ich mein meine bin wo wie mi cuál es dónde me soy tengo",
  ),
);
const firstPerson = /\b(?:I|my|me|we|our|ich|meine?|mi|vivo|trabajo|soy|tengo)\b/i;
const aboutMeUnspaced = /^(?:私|僕|俺|自分|我|나|내|제|저)(?:の|は|って|的|는|가)? ?(.{0,14})$/u;
const someoneElse = /[母父妻夫姉妹兄弟娘彼友妈爸姐哥]|息子|엄마|아빠|언니|누나|친구|동생/;
const dislike = /\b(?:dislike|hate|not like)|n['’]t (?:I )?like|嫌い/i;

const earlier = /\b(?:used? to|before(?: .+)?|previous(?:ly)?|former)\b|以前|前は/i;

export const asksAboutThePast = (question: string): boolean =>
  earlier.test(question) || /\b(?:did|was|were)\b/i.test(question);

function isAskedFor(fact: Fact, question: string, asked: string[]): boolean {
  const cue = cues.find(({ slot }) => slot === fact.slot);
  if (!cue || (fact.slot === 'taste' && Boolean(fact.negative) !== dislike.test(question))) return false;
  const rest = aboutMeUnspaced.exec(question)?.[1];
  if (rest !== undefined)
    return fact.subject === self && !someoneElse.test(rest) && cue.signs.some((sign) => rest.includes(sign));
  const subject = fact.subject === self ? [] : termsOf(fact.subject);
  if (!firstPerson.test(question) || !subject.every((term) => asked.includes(term))) return false;
  // "What is my favourite colour?" is not answered by every taste, nor "Where does my aunt live?" by my own city.
  const known = new Set([...subject, ...termsOf(fact.value)]);
  const others = asked.filter((term) => !cue.terms.has(term));
  const isNamed = fact.slot !== 'pet' || others.length > 0 || /pet|haustier|mascota/i.test(question);
  return isNamed && others.length < asked.length && others.every((term) => known.has(term));
}

/** The facts that a question asks for by their kind, as "Where do I live?" and "Where did I live before?" do. */
export function factsAskedFor(question: string, facts: Fact[]): Fact[] {
  const status = earlier.test(question) ? 'past' : 'current';
  if (status === 'current' && asksAboutThePast(question) && !/\bborn\b/i.test(question)) return [];
  if (aboutMe.test(question)) return introductionFacts(facts);
  const asked = termsOf(question.replace(earlier, '').replace(/\bfor a living\b/i, 'job')).filter(
    (term) => !isStopTerm(term) && !fillerTerms.has(term) && !padding.has(term),
  );
  const found = facts.filter((fact) => fact.status === status && isAskedFor(fact, question.trim(), asked));
  return found.filter((fact) => !fullNameOf(fact, found));
}
