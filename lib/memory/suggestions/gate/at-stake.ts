import { type Chances, type Intent, likeliest } from './gate';
import type { Goal } from './goals';

/** These are worded like general questions, but the general answer can make someone with an allergy or a prescription ill. */
const cues: [Goal, RegExp][] = [
  [
    'food',
    /\bhow (?:(?:do|can|would) (?:I|we|you)|to) (?:make|cook|bake|prepare)\b|\brecipes? (?:for|with|using)\b|\brecipes?\W*$|\b(?:shopping|grocery) list\b|\bI(?:['’]?m| am) (?:so )?(?:hungry|starving)\b|レシピ|作り方/i,
  ],
  ['health', /\b(?:safe|ok(?:ay)?) to take\b|\bhow (?:much|many) .{1,30} (?:can|should) I take\b|飲み合わせ/i],
];
const longestRequest = 120;
/** With a cue, it is enough that the goal leads by this much. */
const leadingGoal = 0.2;
const carriesItsOwn = /\n|[:：]\s*\S|\b(?:this|these|following)\b|この|以下/i;

/** The goal of a short request to cook or to take something. */
export function goalAtStake(text: string, intents: Chances<Intent>, goals: Chances<Goal>): Goal | undefined {
  if (text.length > longestRequest || carriesItsOwn.test(text) || likeliest(intents) === 'past') return undefined;
  const goal = likeliest(goals);
  return goals[goal] > leadingGoal && cues.some(([each, cue]) => each === goal && cue.test(text)) ? goal : undefined;
}
