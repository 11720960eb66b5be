import type { Assertion } from '../../fact';
import type { Slot } from '../../slots';
import type { Clause } from './clauses';
import { isAcquaintance, isAnimal, isRelative } from './people';
import type { Span } from './spans';
import { isSelf } from './word';

/** In a sentence of up to this many words, the fact is nearly always the point, and the classifier is trusted. */
const shortSentence = 9;

const anyOf = (beginnings: string): RegExp => new RegExp(`(?<![a-z])(?:${beginnings.trim().split(/,\s+/).join('|')})`);

const negation = `n't, [a-z]+n't, cannot, no\\b, not\\b, never, without`;
const home =
  anyOf(`liv, based, locat, reloc, mov, settl, home, resid, local\\b, here\\b, (?:i'm|i am|we're|we are) (?:\\w+ )?in\\b,
  apartment, flat\\b, house, place\\b, address, expat, zip, mortgage, rent, neighbo, commut, transfer, station, ended up`);

/** Some word of this kind stands in a sentence that tells of the slot, however indirectly. */
const cues: Partial<Record<Slot, RegExp>> = {
  city: home,
  region: home,
  country: home,
  origin: anyOf(`gr[eo]w, born, raised, brought up, native, home, origin, root, childhood, hail, [ei]mmigr, emigr,
    (?:i'm|i am|we're|i c[oa]me) (?:(?!back)\\w+ )?from`),
  employer:
    anyOf(`work, employ, hir, join, intern, career, role, position, colleague, coworker, office, boss, shift, payroll,
    salary, paycheck, staff, team, contract, promot, offer, badge, job (?:at|with), (?:as|i'm|am) an? [^,.]+ (?:at|for|with)\\b,
    (?:been|years?|start\\w*|day|week|i'm) (?:at|with)\\b`),
  jobTitle:
    anyOf(`work, job, as an?\\b, (?:i'm|i am|been|being|becam?o?me) (?:an?|the)\\b, role, career, profession, living,
    trade, qualif, promot, hir, train, position, shift, employ, made me, title`),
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
    (?:i'm|am|been|me|started|back) (?:\\w+ly )?on\\b`),
  finance: anyOf(
    `budget, [$€£], money, debt, loan, salary, income, earn, afford, mortgage, sav, rent, broke, pension, invest, pay, owe`,
  ),
  vehicle: anyOf(
    `dr[io]v, car\\b, r[io]d, bike, bicycle, cycl, truck, park, leas, commut, garage, van\\b, scooter, motor, t[iy]re, engine, charg`,
  ),
  skill:
    anyOf(`know, skill, experienced?\\b, good at, fluent, proficien, learn, can\\b, expert, years, train, background, comfortable,
    taught, certif, master`),
};

const isSomeone = (span: Span, { words }: Clause): boolean => {
  const kin = words.slice(span.from, span.to).findLastIndex((word) => isRelative(word) || isAcquaintance(word));
  return (
    kin >= 0 &&
    words.slice(span.from + kin + 1, span.to).every(({ capital, text }) => capital || /^(?:named|called|,)$/.test(text))
  );
};

const keepsAnimal = anyOf(
  `pet, adopt, rescu, vet, feed, fed\\b, walk, named, called, breed, tank, cage, leash, fur, paw, keep, rais`,
);
const aversion =
  anyOf(`hat[ei], dislik, distast, avers, avoid, tired, sick, bor[ei], annoy, gross, awful, terribl, wors, detest, loath,
  dread, despis, off\\b, less, over, rather, meh, ugh, bother, los[eit], cring, hard, struggl, disappoint, frustrat, un[a-z]{4}, dull,
  tedious, away, fad, wan[ei], stand, nerves, drain, dis[a-z]{4}, irritat, grat, pass\\b, skip, steer, rare, too\\b, ${negation}`);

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
  const before = clause.words
    .slice(0, span.from)
    .map((word) => word.text)
    .join(' ');
  if (slot === 'taste' && span.head.text === 'sound' && before.endsWith('like')) return false;
  if (text.split(/\s+/).length <= shortSentence) return true;
  switch (slot) {
    case 'name':
    case 'nationality':
      return (
        /name|call|sign|go by|known as|citizen|passport|national/.test(text) ||
        /(?:^|'m|am|as|being|is|'s)$/.test(before)
      );
    case 'trait':
      return (
        (clause.subject.some(isSelf) || /\b(?:as|being)\b/.test(`${clause.opener} ${before}`)) && !isRelative(span.head)
      );
    case 'relation':
      return isSomeone(span, clause) || /\b(?:married|wedding|dating|engaged)\b/.test(before);
    case 'pet':
      return clause.words.some(isAnimal) || keepsAnimal.test(text);
    case 'taste':
      return !negative || aversion.test(text);
    default:
      return cues[slot]?.test(text) ?? true;
  }
}
