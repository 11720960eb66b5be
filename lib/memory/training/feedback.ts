import { dayMs } from '../../core/calendar';
import { factItem, type Item } from '../../core/item';
import { passagesOf } from '../../core/source';
import { clipped } from '../../core/text/sentences';
import { type Example, oneOf, shuffled } from '../../writer/training/example';
import type { IndexEntry } from '../index/segment';
import type { Memory } from '../memory';
import { reviewPrintOf, type SuggestionReview, type Verdict } from '../suggestions/reviews';
import { enriched, factMention, type Mention, quoteMention } from './enriching';
import type { Gate } from './gate';
import { noteOf, tidiedText } from './material';
import { requests } from './requests';

const chatsSearched = 5;
const longestDraft = 1_000;
const longestQuotation = 300;
const mentionsPerSide = 4;

async function mentionOf(memory: Memory, { key, sourceId, print }: Verdict): Promise<Mention | undefined> {
  const fact = memory.profile.facts().find(({ id }) => `fact:${id}` === key);
  if (fact) return factMention({ fact, note: factItem(fact) });
  const source = sourceId && print !== undefined ? await memory.sources.read(sourceId) : undefined;
  const passage = source && passagesOf(source).find(({ text }) => reviewPrintOf(text) === print);
  if (!source || !passage) return undefined;
  const note = noteOf(source, passage, clipped(tidiedText(passage.text), longestQuotation));
  return quoteMention(note, note.text);
}

/** The message as it was sent, if its chat is remembered. A new chat had no id yet, and is looked for by its time. */
async function sentAs(
  memory: Memory,
  { draft, chat, at }: SuggestionReview,
  chats: IndexEntry[],
): Promise<Item | undefined> {
  const near = chats
    .map(({ id, visits }) => ({ id, apart: Math.min(...visits.map((visit) => Math.abs(visit - at))) }))
    .filter(({ apart }) => apart < dayMs)
    .sort((a, b) => a.apart - b.apart);
  for (const id of chat ? [chat] : near.slice(0, chatsSearched).map((each) => each.id)) {
    const source = await memory.sources.read(id);
    const turn = source?.turns.find(({ author, text }) => author === 'self' && reviewPrintOf(text) === draft);
    if (source && turn) return noteOf(source, { turn, start: 0, text: turn.text }, turn.text);
  }
  return undefined;
}

async function pairOf(memory: Memory, gate: Gate, review: SuggestionReview, chats: IndexEntry[]): Promise<Example[]> {
  const [kept, left]: [Mention[], Mention[]] = [[], []];
  for (const verdict of review.verdicts) {
    const [mention, side] = [await mentionOf(memory, verdict), verdict.isKept ? kept : left];
    if (mention && side.length < mentionsPerSide && (await gate.allows(mention.note))) side.push(mention);
  }
  if (kept.length + left.length === 0) return [];
  const sent = await sentAs(memory, review, chats);
  // Even the goal of a message that may not go in would tell of it.
  if (sent && !(await gate.allows(sent))) return [];
  const stock = review.goal && oneOf(requests[review.goal], `${review.draft}`);
  const draft = sent && sent.text.length <= longestDraft ? sent.text : stock;
  if (!draft) return [];
  const notes = shuffled(
    [...kept, ...left].map(({ note }) => note),
    draft,
  );
  const [reply, rejected] = [enriched(draft, kept, notes), enriched(draft, left, notes)];
  const task = { kind: 'rewrite', draft } as const;
  return [{ kind: 'suggestions', task, notes, grounds: kept, behind: sent ? [sent] : [], reply, rejected }];
}

/** A message with the suggestions that the user kept is preferred to one with those that they left out. */
export async function feedback(memory: Memory, gate: Gate, onDone: (share: number) => void): Promise<Example[]> {
  const { reviews } = memory.suggester.learning;
  const chats = memory.index.entries().filter(({ kind }) => kind === 'chat');
  const pairs: Example[] = [];
  for (const [at, review] of reviews.entries()) {
    onDone(at / reviews.length);
    pairs.push(...(await pairOf(memory, gate, review, chats)));
  }
  return pairs;
}
