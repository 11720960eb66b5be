const courtesies = `hi hello hey thanks thank thx cheers bye goodbye welcome ok okay sure great cool nice perfect awesome excellent
  wonderful good morning afternoon evening night yes yeah yep no nope alright sorry please continue wow haha lol glad
  interesting helpful appreciate understood got agree absolutely definitely exactly indeed anytime goodnight`;
const glue = `a all am and any anything are assist be can day do doing else for from going have hear help here how i is it just
  know let lot m makes me much need of oh on problem re really s see sense so sounds that the there this to today too very was
  well with you your go enjoy take care happy ll if`;

const isCourtesy = new Set(courtesies.split(/\s+/));
const isAllowed = new Set([...isCourtesy, ...glue.split(/\s+/)]);
const longest = 160;

/** Whether every word is an English pleasantry or the glue between them. An unknown word, of any language, is content. */
export function isSmallTalk(text: string): boolean {
  if (text.length > longest) return false;
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.every((word) => isAllowed.has(word)) && words.some((word) => isCourtesy.has(word));
}
