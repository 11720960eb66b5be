import type { Feedback } from '../../core/suggestions/suggestion';
import { sealedSetting } from '../../store/sealed-setting';
import type { SourceAccess } from '../sources/derived';
import type { Prepared, Removal } from '../sources/derived-part';
import { type Beliefs, bounded, chanceOf, leanOf, moved, outcomeOf, type Traits, weightOf } from './bandit';
import { type Occasion, restored, type SuggestionReview, withVerdicts } from './reviews';

/** An offered item without its text. `ledHere` are the sources that led to its own, and `print` is a hash of its passage. */
type Choice = {
  key: string;
  traits: Traits;
  sourceIds: string[];
  ledHere: string[];
  length: number;
  print?: number;
};

/** `chat` is the row id of the chat that the draft was written in. */
type Offer = { situation: Traits; choices: Choice[]; chat?: string; occasion?: Occasion };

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
const kept = { offers: 64, traits: 1_000, sources: 2_000, chats: 200, fedToChat: 16 };
const sharedCredit = 0.5;
/** The log-odds of being wanted that an offered item starts from. Feedback that agrees with them teaches nothing. */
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
    names.map((name) => [name, moved(beliefs[name], surprise)]),
    most,
  );

function afterChoice(learned: Learned, choice: Choice, action: Feedback['action'], chat?: string): Learned {
  const { traits, sourceIds, ledHere, length } = choice;
  const { reward, force } = outcomeOf(action, length);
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

/** To speak was right if anything that was offered was of use. */
function afterOffer(learned: Learned, situation: Traits, actions: Feedback['action'][]): Learned {
  const outcomes = actions.map((action) => outcomeOf(action, 0));
  const { reward, force } = outcomes.reduce((best, each) => (each.reward > best.reward ? each : best));
  const surprise = force * (reward - chanceOf(expected + weightOf(learned.traits, situation)));
  return {
    ...learned,
    rounds: learned.rounds + 1,
    traits: taught(learned.traits, situation, surprise / situation.length, kept.traits),
  };
}

/** What the user's feedback has taught about when to speak and what to offer. It holds numbers and ids only. */
export class Learning {
  #learned = nothing;
  readonly #offers = new Map<string, Offer & { heard: Set<string> }>();

  constructor(private readonly parts: SourceAccess) {}

  /** Call once, as a change, before any other. */
  async load(): Promise<void> {
    this.#learned = await learningSetting.read(this.parts.store);
  }

  /** What to add to the log-odds of speaking in a situation, or of offering an item. */
  lean(traits: Traits, now: number, sourceIds: string[] = []): number {
    return leanOf(this.#learned.traits, traits, now) + creditOf(this.#learned, sourceIds);
  }

  /** What the user kept and left out for their latest drafts, oldest first. */
  get reviews(): SuggestionReview[] {
    return this.#learned.reviews ?? [];
  }

  /** Returns the id that feedback on the offer comes under. */
  offered(offer: Offer): string {
    const id = crypto.randomUUID();
    if (offer.choices.length > 0) this.#offers.set(id, { ...offer, heard: new Set() });
    for (const old of [...this.#offers.keys()].slice(0, -kept.offers)) this.#offers.delete(old);
    return id;
  }

  hear(offerId: string, feedback: Feedback[]): Promise<void> {
    return this.parts.changes.run(async () => {
      const offer = this.#offers.get(offerId);
      if (!offer) return;
      const news = [...new Map(feedback.map((each) => [`${each.action} ${each.key}`, each]))].flatMap(
        ([name, { key, action }]) => {
          const choice = offer.choices.find((each) => each.key === key);
          return choice && !offer.heard.has(name) ? [{ name, choice, action }] : [];
        },
      );
      if (news.length === 0) return;
      const ranked = news.reduce(
        (sofar, { choice, action }) => afterChoice(sofar, choice, action, offer.chat),
        this.#learned,
      );
      const actions = news.map(({ action }) => action);
      const isThere = (id: string): boolean => this.parts.index.placeOf(id) !== undefined;
      const chat = offer.chat && isThere(offer.chat) ? offer.chat : undefined;
      const reviews = offer.occasion ? withVerdicts(this.reviews, { ...offer.occasion, chat }, news) : this.reviews;
      await this.#commit(keeping({ ...afterOffer(ranked, offer.situation, actions), reviews }, isThere));
      for (const { name } of news) offer.heard.add(name);
    });
  }

  reset(): Promise<void> {
    return this.parts.changes.run(() => this.#commit(nothing));
  }

  without(sourceIds: string[]): Removal {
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
        const reviews = restored(earlier, this.reviews);
        return this.#prepare({ ...now, reviews, sources: { ...Object.fromEntries(back), ...now.sources } });
      },
    };
  }

  #prepare(learned: Learned): Prepared {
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
