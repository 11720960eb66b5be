import { endOf, type SecretSpan } from './spans';

const digitGroups =
  /(?<![\w/#-]|\d\.)(?:\d{14,16}|\d{4}([ \u00a0\u202f-])\d{4}\1\d{4}\1\d{4}|\d{4}([ \u00a0\u202f-])\d{6}\2\d{4,5})(?![\w-]|\.\d)/g;
const cardIssuer = /^(?:(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|6[245]\d\d|35\d\d)\d{12}|3[47]\d{13}|3[0689]\d{12})$/;
const otherNumberLabel =
  /\b(?:order|invoice|tracking|isbn|imei|serial|reference|id)\b(?: ?(?:number|no\.?|is))*\W{0,4}$|\b[A-Z]{2}\d\d $/i;

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, place) => {
    const value = Number(digit) * (place % 2 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

function isCard(number: string, before: string): boolean {
  const digits = number.replace(/\D/g, '');
  return cardIssuer.test(digits) && passesLuhn(digits) && !otherNumberLabel.test(before);
}

export function cardNumbers(text: string): SecretSpan[] {
  return [...text.matchAll(digitGroups)]
    .filter(({ index, 0: number }) => isCard(number, text.slice(Math.max(0, index - 30), index)))
    .map((match) => endOf(match));
}
