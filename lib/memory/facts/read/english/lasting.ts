import type { Assertion } from '../../../../core/fact';
import type { Clause } from './clauses';
import { isAcquaintance, isRelative } from './people';
import type { Span } from './spans';
import { anyOf, isMine, isNoun, isSelf, oneOf, textOf } from './word';

const liking =
  anyOf(`lov, enjoy, ador, prefer, fan\\b, fanci, fancy, favo, fond, keen, crazy, obsess, passion, drawn, fascinat, partial, hook,
  addict, captivat, enamo, appreciat, relish, treasur, cherish, admir, interested, interest in, interests, hobb, pastime, gravitat,
  soft spot, thing for, weakness, get enough, resist, live for, live without, delight, appeal, resonat, speaks? to, smitten, devot,
  enthusias, buff\\b, nerd, geek, sucker, bing, devour, savo, thriv, happ(?:y|iest) (?:with|in|when), joy, dig\\b, kick\\b, go-to, jam\\b,
  (?:i|we|not|to|do|also|still|just|really|quite|much|and|always|\\w+ly) like(?!-), liked, likes, liking, all about, big on, my thing, cup of tea,
  (?:am|are|be|been|get|got|gotten|getting|more|back|so|very|super|not|\\w+ly) into, tastes?\\b, grown on, won me, warm(?:ed|ing), fall(?:en|ing)? for,
  for me, to me, beats, (?:mostly|mainly|usually|only|always) (?:read|watch|listen|play|cook|drink|wear|go for|choose), listening to a lot, every day, all day,
  (?:find|found|finding) .*(?:ing|ful|ble|ous|ive|ic)\\b, shift, switch, moved on, rediscover, lean(?:s|ed)? toward, person\\b, always wanted, excites, excited by`);
const aversion =
  anyOf(`hat[ei], dislik, distast, avers, avoid, tired, sick, bor[ei], annoy, gross, awful, terribl, wors, detest, loath,
  dread, despis, off\\b, less, over, rather, meh, ugh, bother, los[eit], cring, hard, struggl, disappoint, frustrat, un[a-z]{4}, dull,
  tedious, away, fad, wan[ei], stand, nerves, drain, dis[a-z]{4}, irritat, grat, pass\\b, skip, steer, rare, too\\b, afraid, scare, fear,
  terrif, abhor, can not, no\\b, without`);
const aiming =
  anyOf(`goal, aim, dream, hop[ei], want, ambition, resol, determin, train, sav, stud, prepar, revis, learn, teach, try,
  work, intend, aspir, decid, target, plan, pick, chas, going for`);
const owning = anyOf(
  `have, own, bought, got, purchas, acquir, us[ei], upgrad, inherit, invest, given, order, picked, treat, on\\b, with\\b`,
);
const using =
  anyOf(`us[ei], work, cod, program, run, rel[iy], writ, develop, swear, stick, on\\b, buil, switch, migrat, mov, convert, replaced .* with,
  swap, stack, setup, editor, tool, settl, adopt, standardi, keep, track, manag, organi, host, notes, do\\b, shop, language, lives?\\b, is\\b`);

/** What the user will, would or should do is not yet true of them. */
export const unsettled = /\b(?:will|would|should|might|going to|plan(?:ning)? to|(?:want|need|hop(?:e|ing)|how) to)\b/;
const reacting =
  anyOf(`(?:like|love) the (?:sound|look|idea) of (?!visit|travel|going|living), (?:like|love|enjoy)d? how\\b, am leaning toward, am craving,
  (?:like|love) (?:those|these|their)\\b, (?:like|love) (?:the|your) (?:suggestion|idea|tip|recommendation|option)s,
  excited (?:for|to|about), (?:tip|idea|suggestion|advice)s? .*resonat,
  (?:particularly|especially|most) interested in (?:the\\b|["“])`);
const isPronoun = oneOf('it them that this these those him her myself');
const isOften = oneOf(
  'every each always usually often daily weekly regularly typically mostly twice times weekends mornings evenings since lately years',
);

/** "I like the sound of that" answers what the assistant has just offered. */
export const isReaction = ({ words }: Clause): boolean => reacting.test(textOf(words));

/** A lower-case "the train theme", or a title that is only of interest, points at something under discussion. */
function isUnderDiscussion({ words }: Clause, span: Span, before: string): boolean {
  const value = words.slice(span.from, span.to);
  const isDefinite = value[0]?.text === 'the' || words[span.frameEnd]?.text === 'the';
  const isNamed = value.some(({ capital }) => capital);
  if (/\binterested in\b/.test(before)) return isDefinite || isNamed;
  if (!isDefinite || isNamed || /favorite|\b(?:always|used to)\b/.test(before)) return false;
  return /\b(?:loved|liked|enjoyed)$/.test(before) || (value.length > 2 && !value.some(({ text }) => text === 'of'));
}

function isTaste(clause: Clause, span: Span, before: string, negative: boolean): boolean {
  const text = textOf(clause.words);
  if (unsettled.test(before) && !/\b(?:favorite|would rather)\b/.test(before)) return false;
  if (negative && clause.isNegated)
    return liking.test(text) || /\b(?:care for|interest|connect|me|not (?:really )?my)\b/.test(text);
  if (negative) return aversion.test(text) && !/\b(?:(?:to|and) avoid|want)$|\bstruggle with\b/.test(before);
  const isJudged =
    span.to <= clause.verbAt ||
    /\b(?:find|found|finding|could \w+(?: to)?)$/.test(textOf(clause.words.slice(0, span.frameEnd)));
  return (
    liking.test(isJudged ? text : `${before} ${textOf(clause.words.slice(span.from, span.to))}`) &&
    !isUnderDiscussion(clause, span, before)
  );
}

/** A habit is told in a clause of its own, in the present or as something begun. "The films I watch" tells none. */
function isHabit({ words, governor, opener, subject }: Clause, span: Span, before: string): boolean {
  const value = words.slice(span.from, span.to);
  const isEmbedded =
    isNoun(governor) ||
    governor?.tag === 'ADJ' ||
    governor?.tag === 'ADV' ||
    /^(?:which|when|while|before|once)$/.test(opener);
  if (isEmbedded || unsettled.test(before) || /\b(?:can|could|did)\b/.test(before) || value.some(isPronoun))
    return false;
  if (!subject.some(isSelf) && !isMine(subject[0])) return false;
  if (/\b(?:been|start(?:ed)?|began|(?:took|taken|picked) up|into|spend|member|part of|belong)\b/.test(before))
    return true;
  const verb = words.find(({ tag }) => tag === 'VERB');
  const isPresent = verb === undefined || (verb.text === verb.lemma && !verb.text.endsWith('ed'));
  return isPresent && (value.length > 1 || words.some(isOften));
}

const isGift = ({ words }: Clause, { to }: Span): boolean =>
  words[to]?.text === 'for' && words.slice(to, to + 4).some((word) => isRelative(word) || isAcquaintance(word));

/**
 * Talk about a task is full of things that are liked, done, wanted or used only in passing. Says whether a clause of a long
 * sentence states one that lasts, or undefined for the slots that need no such test.
 */
export function isLasting(
  { slot, negative }: Pick<Assertion, 'slot' | 'negative'>,
  span: Span,
  clause: Clause,
): boolean | undefined {
  const before = textOf([
    ...(clause.continues === 'subject' ? clause.subject : []),
    ...clause.words.slice(0, span.from),
  ]);
  const isOwned = isMine(clause.words[span.from]);
  switch (slot) {
    case 'taste':
      return isTaste(clause, span, before, negative === true);
    case 'habit':
      return isHabit(clause, span, before);
    case 'goal':
      return (
        aiming.test(before) &&
        (span.kind !== 'verb' || span.to - span.from > 1) &&
        !/\b(?:should|will)\b/.test(before) &&
        !/^(?:the|this|that)$/.test(clause.words[span.from]?.text ?? '')
      );
    case 'possession':
      return (
        isOwned ||
        (owning.test(before) &&
          !unsettled.test(before) &&
          !/\b(?:got|bought) (?:my|him|her|them)\b/.test(before) &&
          !isGift(clause, span) &&
          clause.words[span.from]?.text !== 'the')
      );
    case 'tool':
      return (
        !unsettled.test(before) &&
        !/\b(?:interested|used)\b(?! to)/.test(before) &&
        (isOwned || using.test(span.to <= clause.verbAt ? textOf(clause.words) : before))
      );
    default:
      return undefined;
  }
}
