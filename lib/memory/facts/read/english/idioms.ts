import { type Assertion, self } from '../../../../core/fact';
import type { Slot } from '../../../../core/slots';

const name = String.raw`(\p{Lu}[\p{Ll}'’-]{1,20}(?: \p{Lu}[\p{Ll}'’-]{1,20})?)`;
const greeting = '(?:[Hh](?:i|ey|ello)(?: there| again)?[,!]? )';
const food = String.raw`((?:[\p{L}-]{2,20} )?[\p{L}-]{3,20}?)`;

/** Set phrases that have no clause to read. */
const idioms: [Slot, RegExp][] = [
  ['name', new RegExp(`^${greeting}?(?:[Tt]he n|N|n)ame['’]s ${name}(?=[,.!]|$| and | btw)`, 'u')],
  ['name', new RegExp(`^${greeting}(?:[Tt]his is|[Ii]t['’]?s) ${name}(?=[,.!]|$| here| again| from )`, 'u')],
  ['name', new RegExp(`^(?:This is|It['’]s) ${name},? (?:speaking|by the way|btw)[.!]?$`, 'u')],
  ['age', /(?:^|^(?:I|[Mm]e) [([]|\bI(?:['’]?m| am) (?:a )?)([1-8]\d) ?\/?[FM](?=[,)\].]| here| and | with )/],
  [
    'allergy',
    new RegExp(
      `\\b(?:no|nothing with|without|skip the|hold the|leave out the) ${food}(?: please| for me)?[,;—– -]+(?:as |because |since )?I(?:['’]?m| am) (?:\\w+ )?allergic[.!]?$`,
      'iu',
    ),
  ],
];

export function idiomsIn(sentence: string): Assertion[] {
  return idioms.flatMap(([slot, idiom]): Assertion[] => {
    const value = idiom.exec(sentence)?.[1]?.replace(/ please$/, '');
    return value ? [{ subject: self, slot, value, stance: 'holds', confidence: 0.8 }] : [];
  });
}
