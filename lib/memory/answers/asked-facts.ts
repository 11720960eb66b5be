import { type Fact, self } from '../../core/fact';
import type { Slot } from '../../core/slots';
import { fillerTerms, isStopTerm } from '../../core/text/stop-words';
import { termsOf } from '../../core/text/terms';
import { wholeOf } from '../facts/sharing-labels';
import { aboutMe, introducing } from '../suggestions/introduction';

/** The words that ask for a slot. Those after `|` are looked for inside a question without spaces. */
const askedWith: Partial<Record<Slot, string>> = {
  name: 'name called heiße llamo nombre | 名前 名字 이름',
  givenName: 'name first given called heiße llamo nombre | 名前 名字 이름',
  familyName: 'name last family surname nachname apellido | 名字 苗字',
  nickname: 'nickname',
  pronouns: 'pronouns',
  age: 'old age alt años edad | 何歳 年齢 几岁 多大 나이',
  birthDate: 'birthday birth date born geburtstag cumpleaños | 誕生日 生年月日 生日 생일',
  identifier: 'number id',
  nationality: 'nationality citizen citizenship',
  language: 'language speak sprachen idiomas | 言語',
  email: 'email e mail correo | メール 邮箱 이메일',
  workEmail: 'email e mail',
  phone: 'phone number mobile telephone telefonnummer teléfono | 電話番号 电话 전화번호',
  workPhone: 'phone number telephone',
  link: 'website site homepage link profile',
  street: 'address street adresse dirección | 住所 地址 주소',
  postalCode: 'address zip postcode postal code | 郵便番号 邮编 우편번호',
  city: 'live home city town based address wohne vivo | 住ん 住所 住在 살아 살고',
  region: 'live state region address',
  country: 'live country address',
  origin: 'hometown grow born originally | 出身',
  employer: 'work employer company job arbeite trabajo | 働い 勤め 会社 工作 회사',
  jobTitle: 'job title role profession occupation work beruf trabajo | 仕事 職業 职业 직업',
  school: 'school university college study',
  education: 'degree study major',
  skill: 'skill',
  maritalStatus: 'married single relationship',
  relation: 'family relatives',
  pet: 'pet name called haustier mascota | ペット 宠物 반려',
  allergy: 'allergy eat allergic allergisch alérgico alérgica alergia | アレルギー 过敏 알레르기',
  condition: 'condition health medical illness | 持病',
  medication: 'medication medicine meds take pills drugs | 薬',
  diet: 'diet dietary restrictions requirements eat | 食事制限',
  avoids: 'avoid eat dietary restrictions',
  vehicle: 'car vehicle drive auto coche | 車',
  possession: 'own',
  tool: 'use tools',
  taste: 'like love enjoy favourite favorite hobby dislike hate | 好き 嫌い 趣味 喜欢 좋아',
  habit: 'habit routine',
  goal: 'goal aim | 目標',
  project: 'project',
  plan: 'plan upcoming coming | 予定',
};

const cues = Object.entries(askedWith).map(([slot, words]) => {
  const [spaced = '', unspaced = ''] = words.split('|');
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
  if (aboutMe.test(question)) return introducing(facts);
  const asked = termsOf(question.replace(earlier, '').replace(/\bfor a living\b/i, 'job')).filter(
    (term) => !isStopTerm(term) && !fillerTerms.has(term) && !padding.has(term),
  );
  const found = facts.filter((fact) => fact.status === status && isAskedFor(fact, question.trim(), asked));
  return found.filter((fact) => !wholeOf(fact, found));
}
