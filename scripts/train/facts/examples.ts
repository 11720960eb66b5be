import { readFileSync } from 'node:fs';

/** `over` where the wording itself ends the thing. */
export type Marked = { label: string; over: boolean; start: number; end: number };
export type Sentence = { text: string; marks: Marked[] };

export function linesOf(name: string): string[] {
  const lines = readFileSync(new URL(name, import.meta.url), 'utf8').split('\n');
  return lines.filter((line) => line && !line.startsWith('#'));
}

export const fillers = new Map(
  linesOf('fillers.txt').map((line) => {
    const colon = line.indexOf(': ');
    return [line.slice(0, colon), line.slice(colon + 2).split('|')];
  }),
);

const openings = [
  'Actually, ',
  'By the way, ',
  'Oh, ',
  'Honestly, ',
  'Also ',
  'Well, ',
  'FYI ',
  'Since ',
  'For context, ',
  'So ',
  'Lately, ',
  'Now ',
  'Speaking of travel, ',
  'That reminds me, ',
  'I think ',
  "That's true, but ",
  'I realized ',
];
/** Anything can be liked, and anything talked about, so these lists also draw on real chats. */
const open = new Set(['taste', 'topic']);
const adverbs = ['actually', 'really', 'also', 'honestly', 'definitely'];

/** Most names of people, places and products are words that the classifier has never met. */
const proper = new Set(['name', 'first', 'home', 'brand', 'employer', 'tool', 'vehicle']);
const syllables = 'ba ker lo min ta vo ris den qua sol ne fi gor wen zu ham'.split(' ');

function written(template: string, random: () => number, phrases: string[]): string {
  const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)]!;
  let text = template.replace(/\[(-?)(\w+)\]/g, '[$1$2 {$2}]');
  while (text.includes('(')) text = text.replace(/\(([^()]*)\)/g, (_, choices: string) => pick(choices.split('|')));
  text = text.replace(/\{(\w+)\}/g, (_, list: string) => {
    const choices = fillers.get(list);
    if (!choices) throw new Error(`There is no list of fillers named ${list}.`);
    if (proper.has(list) && random() < 0.12)
      return `${pick([...'BDKMSTV'])}${pick([...'aeiou'])}${pick(syllables)}${pick(syllables)}`;
    return pick(open.has(list) && random() < 0.4 ? phrases : choices);
  });
  text = text.replace(/ '(m|ve|d|ll)\b/g, "'$1");
  if (text.startsWith('I ') && random() < 0.1) text = `I ${pick(adverbs)} ${text.slice(2)}`;
  if (/^I\b/.test(text) && random() < 0.15) text = pick(openings) + text;
  if (/^I.*\]\.$/.test(text) && random() < 0.3) text = `${text.slice(0, -1)}${pick(fillers.get('tail')!)}.`;
  if (random() < 0.25) return text.replace(/(?<![[-]\w*)\p{Lu}/gu, (letter) => letter.toLowerCase());
  return text.replace(/^(\[\S+ )?(.)/, (_, label = '', first: string) => label + first.toUpperCase());
}

function unmarked(annotated: string): Sentence {
  const sentence: Sentence = { text: '', marks: [] };
  for (const [plain, over, label, value] of annotated.matchAll(/\[(-?)(\w+) ([^\]]+)\]|[^[]+/g)) {
    const start = sentence.text.length;
    sentence.text += value ?? plain;
    if (label) sentence.marks.push({ label, over: over === '-', start, end: sentence.text.length });
  }
  return sentence;
}

/** Sentences drawn from each template, more of them where it has more choices. */
export function drawSentences(random: () => number, phrases: string[]): Sentence[] {
  return linesOf('examples.txt').flatMap((template) => {
    const count = 10 + 3 * template.split('|').length + (template.includes('[') ? 0 : 20);
    const wide = /\[(?:habit|work|trait|jobTitle|condition|home|tool|employer)\]/.test(template) ? 35 : 0;
    return [...new Set(Array.from({ length: count + wide }, () => written(template, random, phrases)))].map(unmarked);
  });
}
