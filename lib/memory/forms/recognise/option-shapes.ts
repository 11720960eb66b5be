import { plainWords } from '../../../core/forms/cues';
import type { Field } from '../../../core/forms/field';

const samples = {
  countries:
    /^(?:germany|deutschland|allemagne|alemania|germania|france|francia|frankreich|spain|espana|spanien|italy|italia|italien|canada|kanada|australia|united states|united kingdom|portugal|japan|日本|中国|대한민국|미국|美国|アメリカ|brazil|brasil|mexico|india|austria|osterreich|nederland|netherlands|belgium|polska|poland|magyarorszag|hungary|romania|suomi|finland|россия)\b|^(?:日本|中国|대한민국|россия)$/,
  regions:
    /^(?:alabama|california|texas|ontario|quebec|alberta|victoria|queensland|bayern|hessen|madrid|barcelona|milano|roma|sao paulo|bahia|jalisco|buenos aires|kerala|bali|cluj|北海道|東京都|大阪府|北京市?|广东省?|서울(?:특별시)?|경기도?)$/,
  titles: /^(?:mr|mrs|ms|miss|dr|herr|frau|m|mme|monsieur|madame|sr|sra|sig|dhr|mevr)$/,
  sexes:
    /^(?:male|female|man|woman|mannlich|weiblich|homme|femme|hombre|mujer|masculino|femenino|男性?|女性?|남성|여성|남자|여자)$/,
  months: /^(?:jan|feb|fev|ene|gen|mar|apr|avr|abr|sep|set|oct|okt|nov|dec|dez|dic)\p{L}{0,7}$/u,
  cards: /^(?:visa|master ?card|amex|american express|discover|maestro)$/,
  degrees: /^(?:bachelor|master|doctor|ph d|associate|high school)/,
};

function rangeOf(numbers: number[]): string {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  if (most === 12 || most === 31) return `up to ${most}`;
  if (least > 1850 && most < 2200) return least < 1990 ? 'past years' : 'coming years';
  return 'numbers';
}

/** What a list of options looks like. */
export function optionShapes({ options }: Field): string[] {
  if (options.length === 0) return [];
  const texts = options.map(({ text }) => plainWords(text));
  const isCommon = (count: number): boolean => count > options.length / 2 - 1 && count > 0;
  const numbers = texts.flatMap((text) =>
    /^\d{1,4}(?: [年月日년월일])?$/.test(text) ? [Number.parseInt(text, 10)] : [],
  );
  return [
    `${Math.round(Math.log2(options.length))} in size`,
    ...Object.entries(samples).flatMap(([shape, sample]) => {
      const count = texts.filter((text) => sample.test(text)).length;
      return count > (shape === 'months' ? 5 : 0) ? [shape, ...(count > 1 ? [`several ${shape}`] : [])] : [];
    }),
    ...(isCommon(numbers.length) ? [rangeOf(numbers)] : []),
    ...(isCommon(options.filter(({ value, text }) => /\+ ?\d|\b00\d/.test(`${value} ${text}`)).length)
      ? ['dial codes']
      : []),
    ...(isCommon(options.filter(({ value }) => /^[A-Z]{2}$/.test(value)).length) ? ['two letters'] : []),
  ];
}
