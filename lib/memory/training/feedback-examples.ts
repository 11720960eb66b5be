import { dayMs } from '../../core/calendar';
import { factItem, type Item } from '../../core/item';
import { passagesOf } from '../../core/source';
import { clipped } from '../../core/text/sentences';
import { seededChoice, shuffled, type TrainingExample } from '../../writer/training/example';
import type { IndexEntry } from '../index/segment';
import type { Memory } from '../memory';
import { type ItemVerdict, reviewPrintOf, type SuggestionReview } from '../suggestions/reviews';
import { noteOf, tidiedText } from './material';
import { factMention, type Mention, quoteMention, rewrittenDraft } from './rewrite-examples';
import { stockRequests } from './stock-requests';
import type { TrainingFilter } from './training-filter';

const chatsSearched = 5;
const longestDraft = 1_000;
const longestQuotation = 300;
const mentionsPerSide = 4;

async function mentionOf(memory: Memory, { key, sourceId, print }: ItemVerdict): Promise<Mention | undefined> {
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

async function pairOf(
  memory: Memory,
  trainingFilter: TrainingFilter,
  review: SuggestionReview,
  chats: IndexEntry[],
): Promise<TrainingExample[]> {
  const [kept, left]: [Mention[], Mention[]] = [[], []];
  for (const verdict of review.verdicts) {
    const [mention, side] = [await mentionOf(memory, verdict), verdict.isKept ? kept : left];
    if (mention && side.length < mentionsPerSide && (await trainingFilter.allows(mention.note))) side.push(mention);
  }
  if (kept.length + left.length === 0) return [];
  const sent = await sentAs(memory, review, chats);
  // Skip it entirely: even a stock request with the same goal would reveal something of a withheld message.
  if (sent && !(await trainingFilter.allows(sent))) return [];
  const stock = review.goal && seededChoice(stockRequests[review.goal], `${review.draft}`);
  const draft = sent && sent.text.length <= longestDraft ? sent.text : stock;
  if (!draft) return [];
  const notes = shuffled(
    [...kept, ...left].map(({ note }) => note),
    draft,
  );
  const [reply, rejected] = [rewrittenDraft(draft, kept, notes), rewrittenDraft(draft, left, notes)];
  const task = { kind: 'rewrite', draft } as const;
  return [{ kind: 'suggestions', task, notes, grounds: kept, behind: sent ? [sent] : [], reply, rejected }];
}

/** A message with the suggestions that the user kept is preferred to one with those that they left out. */
export async function feedbackExamples(
  memory: Memory,
  trainingFilter: TrainingFilter,
  onDone: (share: number) => void,
): Promise<TrainingExample[]> {
  const { reviews } = memory.suggester.learning;
  const chats = memory.index.entries().filter(({ kind }) => kind === 'chat');
  const pairs: TrainingExample[] = [];
  for (const [at, review] of reviews.entries()) {
    onDone(at / reviews.length);
    pairs.push(...(await pairOf(memory, trainingFilter, review, chats)));
  }
  return pairs;
}
