import type { Item } from '../../core/item';
import type { Source, Turn } from '../../core/source';
import { clipped, isQuestion, sentencesOf } from '../../core/text/sentences';
import { isSmallTalk } from '../../core/text/small-talk';
import { gistOf } from '../sources/summaries/gist';
import { summaryOf } from '../sources/summaries/summary';
import { fittedToBudget } from './fit';

const longestLine = 280;
const most = { Decided: 6, 'Open question': 4, Requirement: 4, 'Last answer': 3 };
const order = ['Chat', 'Goal', 'Requirement', 'Decided', 'Last answer', 'Open question'];

const decides =
  /\b(?:let['’]?s (?!see|say|think)|(?:I|we)(?:['’]ll| will) (?!think|see|let|keep)|go(?:ing)? with|decided|settled on|cho(?:se|sen)|picked|booked|agreed|stick(?:ing)? (?:to|with)|ruled? out)|にします|にしよう|にしましょう|にする|決め(?:た|まし)|でいきま|で行きま/i;
const undecided =
  /\b(?:not (?:yet )?sure|unsure|undecided|(?:haven['’]t|not|can['’]t) (?:yet )?decided?|still (?:need|have) to|wondering|torn between|open question)\b|迷って|未定|決めていな|決まっていな/i;
const requires =
  /\b(?:must|ha(?:s|ve) to|needs? to|budget|deadline|at (?:most|least)|no more than|can['’]t|cannot|(?:don['’]t|do not) want|prefer)\b|予算|必要|締め?切|以内|までに/i;
const agrees =
  /^(?:yes|yeah|yep|ok(?:ay)?|sure|agreed|perfect|sounds (?:good|great)|do (?:it|that)|はい|それで)(?![a-z])/i;
const proposes =
  /\bI(?:['’]d| would)? (?:recommend|suggest|propose|go with)\b|\bbest (?:option|choice)\b|おすすめ|お勧め/i;
const offersMore = /\b(?:anything else|let me know|(?:does|did) (?:that|this) help|any other questions)\b/i;

const proseOf = ({ text }: Turn): string[] => sentencesOf(text.replace(/```[^`]*```/g, '\n'));

/** What the user decided in their own words, or by saying yes to a proposal. */
function decisionsIn(turns: Turn[]): string[] {
  return turns.flatMap((turn, at) => {
    if (turn.author !== 'self') return [];
    const own = proseOf(turn).filter((line) => decides.test(line) && !isQuestion(line) && !undecided.test(line));
    const before = turns[at - 1];
    const isYes = own.length === 0 && agrees.test(turn.text) && !/\bbut\b|[?？]/i.test(turn.text);
    return isYes && before
      ? proseOf(before)
          .filter((line) => proposes.test(line))
          .slice(0, 1)
      : own;
  });
}

/** Doubts that no decision has followed, and the questions of the turn that nobody has answered. */
function openIn(turns: Turn[]): string[] {
  const decidedAt = turns.findLastIndex((turn) => decisionsIn([turn]).length > 0);
  const own = turns.slice(Math.max(0, decidedAt)).filter(({ author }) => author === 'self');
  const asked = turns.slice(-1).flatMap(proseOf).filter(isQuestion);
  return [
    ...own.flatMap(proseOf).filter((line) => undecided.test(line)),
    ...asked.filter((line) => !offersMore.test(line)),
  ];
}

/** A brief of a chat in its own sentences. Where room is short, the goal comes first, then decisions and open questions. */
export function briefOf(chat: Source, budget: number): Item[] {
  const { turns } = chat;
  const { goal } = gistOf(chat);
  const own = turns.filter(({ author }) => author === 'self').flatMap(proseOf);
  const answer = turns.filter(({ author }) => author === 'assistant').slice(-1);
  const lines: Record<keyof typeof most, string[]> = {
    Decided: decisionsIn(turns).slice(-most.Decided),
    'Open question': openIn(turns).slice(-most['Open question']),
    Requirement: own.filter((line) => requires.test(line) && !isQuestion(line)).slice(-most.Requirement),
    'Last answer': summaryOf({ ...chat, turns: answer }, [], '')
      .flatMap(proseOf)
      .filter((line) => !isSmallTalk(line) && !isQuestion(line))
      .slice(0, most['Last answer']),
  };
  const labelled = Object.entries({ Goal: [goal], ...lines, Chat: [chat.title] })
    .flatMap(([label, texts]) => texts.map((text) => ({ label, text: clipped(text.trim(), longestLine) })))
    .filter(({ text }, at, all) => text && all.findIndex((other) => other.text === text) === at);
  const items = labelled.map((line, at) => ({ ...line, key: `brief:${chat.id}:${at}`, sourceIds: [chat.id] }));
  return fittedToBudget(items, budget).sort((a, b) => order.indexOf(a.label) - order.indexOf(b.label));
}
