import { type Assertion, certainEnough, longestValue } from '../../../core/fact';
import type { EnglishReader } from '../../../core/model-calls';
import { slots } from '../../../core/slots';
import { detailsIn } from './details';
import { idiomsIn } from './english/idioms';
import { readOtherLanguage } from './languages/read';
import { nameParts } from './name-parts';
import { ownWords } from './own-words';

type TurnReading = { assertions: (Assertion & { quote: string })[]; inRole: boolean };

const speaksOfSelf = /\b(?:i|im|ive|my|me|mine|myself|we|our)\b/i;
/** People drop the "I" in a chat: "Vegan here", "Just moved to Leeds", "Always answer in French". */
const dropsSelf =
  /^(?:(?:hi|hey|hello|btw|fyi|also|ok|so|and),? )?(?:been|being|just|recently|currently|finally|still|got|sold|quit|gave|bought|have|am|not|no|never|always|love|hate|big|huge|long-?time|proud|work\w*|liv\w+|mov\w+|based|born|grew|allergic|diagnosed|married|speaking as|as an?|name|retired|greetings|(?:mom|mum|dad|mother|father|parent) of|can['’]?t|don['’]?t|please|keep|from now|going forward|in future|he|she|his|her|\w+ed|\w+ing)\b|\bhere[,.!:;]|\bhere(?: -| —|$)|\b(?:answers|replies|responses)\b|\b(?:is|been) (?:\w+ )?home\b|^home\b|^(?:[\w-]+ ){1,2}(?:for \w+ (?:years|months)|since \d{4}),|^(?:left|took|lifelong|massive|originally|nothing beats)\b/i;

/** The parser is large, so it is called only for sentences that need it. */
async function parse(sentences: string[], at: number, englishReader: EnglishReader): Promise<Assertion[][]> {
  const foreign = sentences.map(readOtherLanguage);
  const isDue = sentences.map((text, place) => !foreign[place] && (speaksOfSelf.test(text) || dropsSelf.test(text)));
  const due = sentences.filter((_, place) => isDue[place]);
  const english = due.length > 0 ? await englishReader(due, at) : [];
  return foreign.map((parsed, place) => (isDue[place] ? english.shift() : parsed) ?? []);
}

/** Drops what the parser made of a value that was already known by its shape. */
function besides(details: Assertion[], parsed: Assertion[]): Assertion[] {
  const hasAddress = details.some(({ slot }) => slot === 'street');
  const overlaps = (a: string, b: string): boolean => a.includes(b) || b.includes(a);
  return parsed.filter(
    ({ slot, value }) =>
      !(hasAddress && (slots[slot].group === 'home' || /^live /.test(value))) &&
      !details.some((detail) => overlaps(detail.value, value)),
  );
}

/** What the user asserts in one turn, said at `at`, with the sentence that says each. */
export async function readTurn(
  turn: string,
  at: number,
  wasInRole: boolean,
  englishReader: EnglishReader,
): Promise<TurnReading> {
  const { sentences, inRole } = ownWords(turn, wasInRole);
  const assertions: TurnReading['assertions'] = [];
  const parsed = await parse(
    sentences.map(({ text }) => text),
    at,
    englishReader,
  );
  for (const [place, { text, isDoubtful }] of sentences.entries()) {
    const details = [...detailsIn(text), ...idiomsIn(text)];
    const found = [...details, ...besides(details, parsed[place] ?? [])].filter(
      ({ value }) => value.length <= longestValue,
    );
    for (const assertion of found.flatMap((one) => (one.slot === 'name' ? [one, ...nameParts(one)] : [one]))) {
      const confidence = isDoubtful ? Math.min(assertion.confidence, certainEnough - 0.1) : assertion.confidence;
      assertions.push({ ...assertion, confidence, quote: text });
    }
  }
  return { assertions, inRole };
}
