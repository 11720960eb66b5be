import type { Assertion } from '../../../../core/fact';
import { type Slot, slots } from '../../../../core/slots';
import type { Clause } from './clauses';
import { isLasting, isReaction, unsettled } from './lasting';
import { isAcquaintance, isAnimal, isRelative } from './people';
import type { Span } from './spans';
import { anyOf, isMine, isSelf, oneOf, textOf } from './word';

/** In a sentence of up to nine words, the fact is nearly always the point, and the classifier is trusted. */
export const isShort = (sentence: string): boolean => sentence.split(/\s+/).length <= 9;
const longestLead = 35;

const negation = `n't, [a-z]+n't, cannot, no\\b, not\\b, never, without`;
const home =
  anyOf(`liv(?!ing room), based, locat, reloc, mov, settl, home, resid, local\\b, here\\b, (?:i'm|i am|we're|we are) (?:\\w+ )?in\\b,
  apartment, flat\\b, house, place\\b, address, expat, zip, mortgage, rent, neighbo, commut, transfer, station, ended up,
  been in\\b, roots, lease, new to, retired`);

/** Some word of this kind stands in a sentence that tells of the slot, however indirectly. */
const cues: Partial<Record<Slot, RegExp>> = {
  city: home,
  region: home,
  country: home,
  origin: anyOf(`gr[eo]w, born, raised, brought up, native, home, origin, root, childhood, hail, [ei]mmigr, emigr,
    (?:i'm|i am|we're|i c[oa]me) (?:(?!back)\\w+ )?from`),
  employer:
    anyOf(`work, employ, hir, (?:i|i've|just|recently|since|and) join, intern, career, role, position, colleague, coworker, office, boss, shift, payroll,
    salary, paycheck, nights, staff, team, contract, promot, offer, badge, job (?:at|with), (?:as|i'm|am) an? [^,.]+ (?:at|for|with)\\b,
    (?:been|years?|start\\w*|day|week|i'm) (?:at|with)\\b`),
  jobTitle:
    anyOf(`work, job, as an?\\b, (?:i'm|i am|been|being|becam?o?me) (?:an?|the)\\b, role, career, profession, living,
    here\\b, years, trade, qualif, promot, hir, train, position, shift, employ, made me, title`),
  age: anyOf(
    `old, age, turn, birthday, born, (?:i'm|am|at|be|hit|my) (?:\\w+ )?\\d\\d(?! now), \\w+ties\\b, (?:twen|thir|for|fif|six|seven|eigh|nine)ty`,
  ),
  language:
    anyOf(`(?:i|we|i'm|i've) (?:\\w+ ){0,2}(?:sp[eo]a?k|know|learn|stud|read|understand|fluent), native, [bt]r?ilingual, tongue,
    my (?:\\w+ )?language, grew up, speaker`),
  allergy:
    anyOf(`allerg, intoleran, react, epi-?pen, anaphyl, hives, rash, swell, sneez, sensitiv, itch, throat, sick, ill\\b,
    hospital, kill, ${negation}`),
  avoids:
    anyOf(`avoid, \\w+-free, free, skip, cut, quit, stop, g[ai]ve\\w* up, off\\b, away, allerg, intoleran, sick, bloat, upset,
    steer, against, ditch, out\\b, nothing, ${negation}`),
  diet: anyOf(`vegan, vegetarian, veggie\\b, pesc, keto, paleo, kosher, halal, \\w+-free, free, low, diet, fast, plant, carniv, macro,
    only eat, ${negation}`),
  medication: anyOf(`tak, took, prescri, dos, pill, tablet, \\d+ ?mg, med, inject, inhal, pharmac, doctor, refill,
    doc\\b, gp\\b, (?:i'm|am|been|me|started|back|currently) (?:\\w+ly )?on\\b`),
  finance: anyOf(
    `budget, [$€£], money, debt, loan, salary, income, earn, afford, mortgage, sav, rent, broke, pension, invest, pay, owe`,
  ),
  vehicle: anyOf(
    `dr[io]v, car\\b, r[io]d, bike, bicycle, cycl, truck, park, leas, mile, oil, brake, commut, garage, van\\b, scooter, motor, t[iy]re, engine, charg`,
  ),
  housing: anyOf(`liv, rent, own, bought, mov, my\\b, our\\b, mortgage`),
  skill:
    anyOf(`know, skill, experienced?\\b, good at, fluent, proficien, learn, can\\b, expert, years, train, background, comfortable,
    taught, handy, certif, master`),
};

const isSomeone = (span: Span, { words }: Clause): boolean => {
  const kin = words.slice(span.from, span.to).findLastIndex((word) => isRelative(word) || isAcquaintance(word));
  return (
    kin >= 0 &&
    words.slice(span.from + kin + 1, span.to).every(({ capital, text }) => capital || /^(?:named|called|,)$/.test(text))
  );
};

/** "Write it in French" is about one answer only. */
const standing = anyOf(
  `always, never, ever\\b, from now, going forward, future, prefer, like it, i (?:\\w+ )?(?:like|want|hate|need), don't (?:like|want|need),
  appreciate, best, keep, stop, your\\b, with me, replies, answers, explanations`,
);

const isVague =
  oneOf(`a an the this that these those my our some few new other different various similar more good great own one ones thing stuff
  project company machine item product brand result technique option way type kind material`);
const isLodging = oneOf('hotel hostel airbnb venue conference');
const isCode = oneOf('array string integer variable function column dataframe dataset query loop error bug');
/** All of these are taken, and none is a medicine. */
const isTaken = oneOf('walk class course lesson break photo picture note bus train trip step nap shower time care');

const keepsAnimal = anyOf(
  `pet, adopt, rescu, vet, feed, fed\\b, walk, named, called, breed, tank, cage, leash, fur, paw, keep, rais`,
);

/**
 * The classifier learned from short statements, and finds an employer in "the loyalty program at the chemist's". In a long
 * sentence, what it finds must have a ground in the words.
 */
export function isGrounded(
  { slot, negative }: Pick<Assertion, 'slot' | 'negative'>,
  span: Span,
  clause: Clause,
  sentence: string,
): boolean {
  const text = sentence.toLowerCase().replaceAll('’', "'");
  const before = textOf(clause.words.slice(0, span.from));
  if (slot === 'taste' && isReaction(clause)) return false;
  if (clause.words.slice(span.from, span.to).every(isVague)) return false;
  if (/^(?:condition|possession|pet)$/.test(slot) && isCode(span.head)) return false;
  if (slot === 'medication' && isTaken(span.head)) return false;
  if (slot === 'answers') return standing.test(text);
  // "While I'm in Osaka" is a visit, and would push the true city out.
  if (cues[slot] === home && /^(?:while|when|once)$/.test(clause.opener) && !/liv|mov|based/.test(before)) return false;
  // A bare noun far into a sentence is an item of some list.
  if (
    slots[slot].single &&
    clause.verbAt === clause.words.length &&
    span.head.start > longestLead &&
    !/\b(?:as|my|here|in|at)\b/.test(textOf(clause.words))
  )
    return false;
  if (isShort(sentence)) return true;
  if (slots[slot].single && unsettled.test(before) && !isMine(clause.words[span.from])) return false;
  if (cues[slot] === home && clause.subject.some(isLodging)) return false;
  if (slot === 'city' && span.head.tag === 'NOUN' && span.head.text !== span.head.lemma) return false;
  switch (slot) {
    case 'name':
    case 'nationality':
      return (
        /name|call me|(?:'m|am) called|sign|go by|known as|citizen|passport|national/.test(text) ||
        /(?:^|'m|am|as|being|is|'s)$/.test(before)
      );
    case 'condition':
      return !before.endsWith('had') || /\b(?:since|for|years?|ago|last|surgery|recent)/.test(text);
    case 'trait':
      return (
        (clause.subject.some(isSelf) || /\b(?:as|being)\b/.test(`${clause.opener} ${before}`)) &&
        !isRelative(span.head) &&
        !/\bwill\b/.test(before) &&
        before !== 'be'
      );
    case 'relation':
      return isSomeone(span, clause) || /\b(?:married|wedding|dating|engaged)\b/.test(before);
    case 'pet':
      return clause.words.some(isAnimal) || keepsAnimal.test(text);
    default:
      return isLasting({ slot, negative }, span, clause) ?? cues[slot]?.test(text) ?? true;
  }
}
