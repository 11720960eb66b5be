import type { Feedback } from '../../core/suggestions/suggestion';
import { sealedSetting } from '../../store/sealed-setting';
import type { PreparedChange, PreparedRemoval } from '../sources/derived-part';
import type { SourceAccess } from '../sources/derived-values';
import {
  type Beliefs,
  bounded,
  type ChoiceTraits,
  chanceOf,
  learnedBias,
  rewardOf,
  updatedBelief,
  weightOf,
} from './bandit';
import { type ReviewedDraft, restoredReviews, type SuggestionReview, withVerdicts } from './reviews';

/**
 * A suggested item without its text. `ledHere` are the sources that led the user to its source, and `print` is a hash
 * of its passage.
 */
type ShownItem = {
  key: string;
  traits: ChoiceTraits;
  sourceIds: string[];
  ledHere: string[];
  length: number;
  print?: number;
};

/** `chat` is the row id of the chat that the draft was written in. */
type ShownSuggestions = { situation: ChoiceTraits; choices: ShownItem[]; chat?: string; occasion?: ReviewedDraft };

/** `fed` lists, for a chat, the sources that were inserted into it. Each record has its latest entry last. */
type Learned = {
  rounds: number;
  traits: Beliefs;
  sources: Beliefs;
  fed: Record<string, string[]>;
  reviews?: SuggestionReview[];
};

const nothing: Learned = { rounds: 0, traits: {}, sources: {}, fed: {} };
export const learningSetting = sealedSetting<Learned>('learning', nothing);
const kept = { shown: 64, traits: 1_000, sources: 2_000, chats: 200, fedToChat: 16 };
const sharedCredit = 0.5;
/**
 * The log-odds of being wanted that a suggested item starts with. Only feedback that differs from this moves the
 * weights.
 */
const expected = 0.5;
const largestCredit = 1.5;

function withLatest<Value>(record: Record<string, Value>, latest: [string, Value][], most: number): typeof record {
  const fresh = new Map(latest);
  return Object.fromEntries([...Object.entries(record).filter(([key]) => !fresh.has(key)), ...fresh].slice(-most));
}

function keeping(learned: Learned, isKept: (sourceId: string) => boolean): Learned {
  const fed = Object.entries(learned.fed).flatMap(([chat, ids]) => (isKept(chat) ? [[chat, ids.filter(isKept)]] : []));
  const sources = Object.entries(learned.sources).filter(([id]) => isKept(id));
  const reviews = learned.reviews
    ?.filter(({ chat }) => !chat || isKept(chat))
    .map((review) => ({ ...review, verdicts: review.verdicts.filter(({ sourceId }) => !sourceId || isKept(sourceId)) }))
    .filter(({ verdicts }) => verdicts.length > 0);
  return { ...learned, sources: Object.fromEntries(sources), fed: Object.fromEntries(fed), reviews };
}

function creditOf({ sources }: Learned, sourceIds: string[]): number {
  return bounded(weightOf(sources, sourceIds) / Math.max(1, sourceIds.length), largestCredit);
}

const taught = (beliefs: Beliefs, names: string[], surprise: number, most: number): Beliefs =>
  withLatest(
    beliefs,
    names.map((name) => [name, updatedBelief(beliefs[name], surprise)]),
    most,
  );

function afterChoice(learned: Learned, choice: ShownItem, action: Feedback['action'], chat?: string): Learned {
  const { traits, sourceIds, ledHere, length } = choice;
  const { reward, force } = rewardOf(action, length);
  const surprise =
    force * (reward - chanceOf(expected + weightOf(learned.traits, traits) + creditOf(learned, sourceIds)));
  const earlier = [...ledHere, ...sourceIds.flatMap((id) => learned.fed[id] ?? [])];
  const sharers = earlier.filter((id) => !sourceIds.includes(id));
  const sources = taught(learned.sources, sharers, surprise * sharedCredit, kept.sources);
  const fed = chat && action === 'inserted' && [...new Set([...(learned.fed[chat] ?? []), ...sourceIds])];
  return {
    ...learned,
    traits: taught(learned.traits, traits, surprise / traits.length, kept.traits),
    sources: taught(sources, sourceIds, surprise, kept.sources),
    fed: fed ? withLatest(learned.fed, [[chat, fed.slice(-kept.fedToChat)]], kept.chats) : learned.fed,
  };
}

/** Learns whether to suggest in this situation at all, from the best outcome among the items. */
function afterShowing(learned: Learned, situation: ChoiceTraits, actions: Feedback['action'][]): Learned {
  const outcomes = actions.map((action) => rewardOf(action, 0));
  const { reward, force } = outcomes.reduce((best, each) => (each.reward > best.reward ? each : best));
  const surprise = force * (reward - chanceOf(expected + weightOf(learned.traits, situation)));
  return {
    ...learned,
    rounds: learned.rounds + 1,
    traits: taught(learned.traits, situation, surprise / situation.length, kept.traits),
  };
}

/** Learns from feedback when to suggest and what. It stores only numbers and ids. */
export class SuggestionLearning {
  #learned = nothing;
  readonly #shown = new Map<string, ShownSuggestions & { heard: Set<string> }>();

  constructor(private readonly parts: SourceAccess) {}

  /** Call once, in the change queue, before any other change. */
  async load(): Promise<void> {
    this.#learned = await learningSetting.read(this.parts.store);
  }

  /** What to add to the log-odds of suggesting in a situation, or of suggesting an item. */
  lean(traits: ChoiceTraits, now: number, sourceIds: string[] = []): number {
    return learnedBias(this.#learned.traits, traits, now) + creditOf(this.#learned, sourceIds);
  }

  /** What the user kept and left out for their latest drafts, oldest first. */
  get reviews(): SuggestionReview[] {
    return this.#learned.reviews ?? [];
  }

  /** Remembers what was shown, and returns the id to give feedback under. */
  noteShown(suggestions: ShownSuggestions): string {
    const id = crypto.randomUUID();
    if (suggestions.choices.length > 0) this.#shown.set(id, { ...suggestions, heard: new Set() });
    for (const old of [...this.#shown.keys()].slice(0, -kept.shown)) this.#shown.delete(old);
    return id;
  }

  hear(suggestionsId: string, feedback: Feedback[]): Promise<void> {
    return this.parts.changes.run(async () => {
      const suggestions = this.#shown.get(suggestionsId);
      if (!suggestions) return;
      const news = [...new Map(feedback.map((each) => [`${each.action} ${each.key}`, each]))].flatMap(
        ([name, { key, action }]) => {
          const choice = suggestions.choices.find((each) => each.key === key);
          return choice && !suggestions.heard.has(name) ? [{ name, choice, action }] : [];
        },
      );
      if (news.length === 0) return;
      const ranked = news.reduce(
        (sofar, { choice, action }) => afterChoice(sofar, choice, action, suggestions.chat),
        this.#learned,
      );
      const actions = news.map(({ action }) => action);
      const isThere = (id: string): boolean => this.parts.index.placeOf(id) !== undefined;
      const chat = suggestions.chat && isThere(suggestions.chat) ? suggestions.chat : undefined;
      const reviews = suggestions.occasion
        ? withVerdicts(this.reviews, { ...suggestions.occasion, chat }, news)
        : this.reviews;
      await this.#commit(keeping({ ...afterShowing(ranked, suggestions.situation, actions), reviews }, isThere));
      for (const { name } of news) suggestions.heard.add(name);
    });
  }

  reset(): Promise<void> {
    return this.parts.changes.run(() => this.#commit(nothing));
  }

  without(sourceIds: string[]): PreparedRemoval {
    const [before, forgotten] = [this.#learned, new Set(sourceIds)];
    return {
      ...this.#prepare(keeping(before, (id) => !forgotten.has(id))),
      undo: (sources) => {
        const now = this.#learned;
        const wasReset = now.rounds < before.rounds;
        const back = sources.flatMap(({ id }) => (before.sources[id] && !wasReset ? [[id, before.sources[id]]] : []));
        const isThere = (id: string): boolean =>
          sources.some((source) => source.id === id) || this.parts.index.placeOf(id) !== undefined;
        const earlier = wasReset ? [] : (keeping(before, isThere).reviews ?? []);
        const reviews = restoredReviews(earlier, this.reviews);
        return this.#prepare({ ...now, reviews, sources: { ...Object.fromEntries(back), ...now.sources } });
      },
    };
  }

  #prepare(learned: Learned): PreparedChange {
    return {
      writes: [learningSetting.row(learned.rounds > 0 ? learned : undefined)],
      apply: () => {
        this.#learned = learned;
      },
    };
  }

  async #commit(learned: Learned): Promise<void> {
    const { writes, apply } = this.#prepare(learned);
    await this.parts.store.commit(writes);
    apply();
  }
}
