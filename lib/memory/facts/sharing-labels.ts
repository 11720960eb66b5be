import type { Claim, Fact } from '../../core/fact';
import type { Item } from '../../core/item';
import { sensitiveKindsIn } from '../../core/sensitive-kinds';
import type { FactMarks } from '../../core/sharing/fact-marks';
import { claimKey } from '../../core/sharing/mark-ids';
import { marksOf, personal, type SharingLabels, type SharingRules } from '../../core/sharing/policy';
import { type Sensitivity, slots } from '../../core/slots';
import { type Marks, type Source, siteOf } from '../../core/source';
import { isPrivateSource } from '../../sites/private-source';

/**
 * The marks set on this fact itself. They are also looked up by id, which stays the same when the value is later said
 * more fully.
 */
export const ownMarks = (fact: Fact, { facts }: Pick<SharingRules, 'facts'>): FactMarks =>
  facts[claimKey(fact)] ?? facts[fact.id] ?? {};

/** The claim's sensitive kinds, from its slot and from its words, in case it was filed in the wrong slot. */
export function kindsOfClaim({ slot, value }: Claim): Sensitivity[] {
  const { sensitive } = slots[slot];
  return [...new Set([...(sensitive ? [sensitive] : []), ...sensitiveKindsIn(value)])];
}

/**
 * Adds "health" where a health fact's evidence names an illness: "gluten-free" would reveal the coeliac disease given
 * as its reason.
 */
function kindsOfFact(fact: Fact): Sensitivity[] {
  const said = slots[fact.slot].group === 'health' ? fact.evidence.flatMap(({ quote }) => sensitiveKindsIn(quote)) : [];
  return [...kindsOfClaim(fact), ...said.filter((kind) => kind === 'health')];
}

const joinsOn = /[\p{Script=Latin}\p{Script=Cyrillic}\p{N}]/u;

/** Whether the lower-cased text holds the value as whole words. */
export function mentionsValue(text: string, value: string): boolean {
  const wanted = value.toLowerCase();
  for (let at = text.indexOf(wanted); at >= 0 && wanted; at = text.indexOf(wanted, at + 1)) {
    const runsIn = joinsOn.test(text[at - 1] ?? '') && joinsOn.test(wanted[0] ?? '');
    const runsOn = joinsOn.test(text[at + wanted.length] ?? '') && joinsOn.test(wanted.at(-1) ?? '');
    if (!runsIn && !runsOn) return true;
  }
  return false;
}

/** The full name that a given or family name was taken from. */
export function fullNameOf({ subject, slot, value }: Fact, facts: Fact[]): Fact | undefined {
  if (slot !== 'givenName' && slot !== 'familyName') return undefined;
  return facts.findLast(
    (name) => name.slot === 'name' && name.subject === subject && mentionsValue(name.value.toLowerCase(), value),
  );
}

function marksWithWhole(fact: Fact, facts: Fact[], rules: SharingRules): Marks {
  const whole = fullNameOf(fact, facts);
  const [own, inherited] = [ownMarks(fact, rules), whole && ownMarks(whole, rules)];
  return { space: own.space ?? inherited?.space, neverShare: own.neverShare || inherited?.neverShare };
}

/** The item's own fact, those whose value it spells out, and those that were read from one of its sentences. */
function factsToldBy(item: Item, facts: Fact[]): Fact[] {
  const words = `${item.label}\n${item.text}`;
  const lowered = words.toLowerCase();
  const own = facts.find(({ id }) => id === item.factId);
  const isQuoted = ({ evidence }: Fact): boolean => !own && evidence.some(({ quote }) => words.includes(quote));
  return facts.filter((fact) => fact === own || mentionsValue(lowered, fact.value) || isQuoted(fact));
}

/**
 * Whether every fact that the item reveals is in one of `spaces`. A fact with evidence in other spaces too counts only
 * if its value is spelled out within `spaces`, since its wording or date could otherwise come from outside.
 */
export function tellsOnlyOf(
  item: Item,
  spaces: string[],
  facts: Fact[],
  rules: SharingRules,
  spaceOf: (sourceId: string) => string | undefined,
): boolean {
  return factsToldBy(item, facts).every((fact) => {
    const chosen = marksWithWhole(fact, facts, rules).space;
    if (chosen) return spaces.includes(chosen);
    const evidence = [...fact.evidence, ...(fullNameOf(fact, facts)?.evidence ?? [])];
    if (evidence.length === 0) return spaces.includes(personal);
    const inside = evidence.filter(({ sourceId }) => spaces.includes(spaceOf(sourceId) ?? ''));
    const isSpelledOut = inside.some(({ quote }) => mentionsValue(quote.toLowerCase(), fact.value));
    return inside.length === evidence.length || (isSpelledOut && !(fact.due && fact.id === item.factId));
  });
}

/**
 * The labels of an item whose `sources` exist. A quotation carries those of every fact whose value it spells out, or that
 * was read from one of its sentences.
 */
export function sharingLabelsOf(item: Item, sources: Source[], facts: Fact[], rules: SharingRules): SharingLabels {
  const words = `${item.label}\n${item.text}`;
  const own = facts.find(({ id }) => id === item.factId);
  const told = factsToldBy(item, facts);
  const marksFor = (fact: Fact): Marks => marksWithWhole(fact, facts, rules);
  const marksIn = (source: Source): Required<Marks> => marksOf(source, siteOf(source.url), rules);
  const chosen = own && marksFor(own).space;
  // Only sources that spell out the value count: "nurse" in one space must not release "paediatric nurse" from another.
  const spelling = own?.evidence.filter(({ quote }) => mentionsValue(quote.toLowerCase(), own.value)) ?? [];
  const inFull = sources.filter(({ id }) => spelling.some(({ sourceId }) => sourceId === id));
  const wording = inFull.length > 0 ? inFull : sources;
  const spaces = chosen ? [chosen] : [...new Set(wording.map((source) => marksIn(source).space))];
  return {
    spaces: spaces.length > 0 ? spaces : [personal],
    kinds: [...new Set([...told.flatMap(kindsOfFact), ...sensitiveKindsIn(words)])],
    neverShare: [...sources.map(marksIn), ...told.map(marksFor)].some(({ neverShare }) => neverShare),
    // A fact is not private if a source that is not private also spells it out.
    isPrivate: wording.some(isPrivateSource) && (inFull.length === 0 || inFull.every(isPrivateSource)),
  };
}
