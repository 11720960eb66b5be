import { sensitiveKindsIn } from '../../core/sensitive-kinds';
import { type RecordKind, recordWords } from './record-kinds';

/** 2: the text has a pattern that is typical of this kind of record. 1: one that other pages have too. */
export type ShapeLikeness = 0 | 1 | 2;

const likeness = (isTypical: boolean, isPossible: boolean): ShapeLikeness => (isTypical ? 2 : isPossible ? 1 : 0);
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const labUnit =
  /(?<!\p{L})(?:[mμunp]?(?:g|mol|eq|[iu]{1,2}|e)\/[dm]?l|(?:10\S{1,3}|[km]|万)\/[μun]?l|mmol\/mol|fl|mm ?hg|(?:мк?моль|м?г|ед)\/д?л)(?!\p{L})/gu;
const range = /(?<![\d./-])\d{1,4}(?:[.,]\d+)? ?[-–~〜] ?\d{1,4}(?:[.,]\d+)?(?![\d/-])|[<>≤≥] ?\d/g;
const dose = /\d ?(?:mg|mcg|μg|мг)(?![\p{L}/])/gu;

/** The results that have no number, each in a cell or on a line of its own. */
const finding =
  /(?:^|\| |: )(?:positi[vef]+[oa]?|negati[vef]+[oa]?|(?:not )?detected|(?:non-?)?reactive|[陽陰阳阴]性|[양음]성)(?=$| \|)/gm;
/** A field that says who the patient is. */
const patientField = /^(?:- )?(?:pa[tczj]+i?ent(?:in|e)?(?: name)?|пациент|患者|환자)(?:: | \| |:?\n+)\p{L}/mu;

function health(text: string): ShapeLikeness {
  const units = count(text, labUnit);
  const listsValues = units >= 2 && count(text, range) >= 2;
  const listsFindings = count(text, finding) >= 2 && sensitiveKindsIn(text).includes('health');
  return likeness(listsValues || listsFindings, units + count(text, dose) > 0 || patientField.test(text));
}

const currency = String.raw`(?:\p{Sc}|(?<![a-z])(?:usd|eur|gbp|chf|cad|aud|inr|pln|sek|btc|eth|kr|zl|tl|rs)(?![a-z])|руб|円|元|원)`;
const sum = String.raw`(?:${currency} ?\d|\d ?${currency}|\d[.,]\d\d(?![.,]?\d|%))`;
const amount = new RegExp(sum, 'gu');
/** “New Balance” before a price is a shoe. */
const balance = new RegExp(
  String.raw`(?:(?<!new )balance|saldo|solde|kontostand|bakiye|net pay|net a payer|остаток|баланс|残高|余额|餘額|잔액)[^.\n]{0,24}?\s{0,4}[-−+]?[\d,. ]{0,16}${sum}`,
  'u',
);
const signedAmount = new RegExp(String.raw`(?<![^\s|])[-−–+] ?(?:${currency} ?\d|\d[\d,. ]{0,14}${sum})`, 'gu');
/** A dash that is no minus: it marks an item of a list, or joins the ends of a range of prices. */
const otherDash = new RegExp(String.raw`^ *- |(?<=${currency} ?[\d,.]{1,12}|\d ?${currency}) [-–] `, 'gmu');
const date = /\d[-./]\d\d?[-./]\d|\d\d\/\d\d|\d\d?\.? \p{L}{3,9}(?!\p{L})|\p{L}{3} \d\d?(?![\d.])|\d[月월]/gu;
const accountNumber = /\b[a-z]{2}\d\d(?: ?[a-z\d]{4}){3,7}|[*•·x.]{3,} ?\d{3,4}\b|\b\d\d-\d\d-\d\d\b/;

function money(text: string): ShapeLikeness {
  const isLedger = count(text.replace(otherDash, ' '), signedAmount) >= 3 && count(text, date) >= 3;
  const amounts = count(text, amount);
  return likeness(isLedger || balance.test(text), amounts >= 4 || (amounts > 0 && accountNumber.test(text)));
}

const mailAddress = /[\w.+-]{1,64}@[\w-]{1,63}\.\w/g;
/** A sender's name with their address in angle brackets, and another address just after it, as in any language's mail. */
const envelope = /<[\w.+-]{1,64}@[\w.-]{3,80}>[^@]{1,160}@/;

function mail(text: string): ShapeLikeness {
  return likeness(envelope.test(text), count(text, mailAddress) > 0);
}

const fewestCodes = 5;
const key =
  /(?<![\w/.=%-])(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[a-z])\w[\w-]{23,}|\[redacted\]|[*•]{6}|otpauth:|(?:\b[a-z2-7]{4} ){7}/;
const numberedWords = /(?:(?<!\d)\d\d?[.)]?\s{1,3}[a-z]{3,8}(?:[\s|]{1,4}|$)){12}/;

/** Codes of one length, one after another. Numbers that count up, as those of orders do, begin alike. */
function listsCodes(text: string): boolean {
  const words = text.replace(/\b(\d{3,5}) (?=\d{3,5}\b)/g, '$1-').split(/[\s|,]+/);
  let run: string[] = [];
  for (const word of words.filter((each) => !/^(?:\d\d?[.)]?|\W+)$/.test(each))) {
    const isCode = /^[a-z\d][a-z\d-]{6,38}[a-z\d]$/.test(word) && !/^\d{4}-\d\d-\d\d$/.test(word);
    run = !isCode ? [] : word.length === run[0]?.length ? [...run.slice(-19), word] : [word];
    const openings = new Set(run.filter((code) => /\d/.test(code)).map((code) => code.slice(0, 2)));
    if (openings.size >= fewestCodes) return true;
  }
  return false;
}

/** One word that is no name, address or command-line option, and that stands by itself for copying. */
const bareValue = /^(?=\w)(?!\S*[/@])(?=\S*[a-z])(?=\S*[\d!#$%&*+-]\S)\S{10,}$/;
const longestFieldName = 32;
const linesToValue = 2;

/** A secret's name, and its value in the next cell or just below. */
function showsSecret(text: string): boolean {
  const cells = text.split(/\n+| \| |: /).map((cell) => cell.trim());
  const isName = (cell: string): boolean => cell.length <= longestFieldName && recordWords.credentials.label.test(cell);
  return cells.some(
    (cell, at) => bareValue.test(cell) && !isName(cell) && cells.slice(Math.max(0, at - linesToValue), at).some(isName),
  );
}

function credentials(text: string): ShapeLikeness {
  const prose = text.replace(/```.*?```/gs, '');
  return likeness(listsCodes(text) || showsSecret(prose), key.test(text) || numberedWords.test(text));
}

/** How much a folded text is shaped like each kind of record. */
export const recordShapes: Record<RecordKind, (text: string) => ShapeLikeness> = { health, money, mail, credentials };
