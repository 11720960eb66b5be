import { unlessAborted } from '../../core/async/deadline';
import { factItem, type Item } from '../../core/item';
import type { EnglishReader } from '../../core/model-calls';
import type { Destination } from '../../core/sharing/policy';
import type { Suggestions, SuggestRequest } from '../../core/suggestions/suggestion';
import type { Profile } from '../facts/profile';
import type { SearchableMemory } from '../recall/recall';
import type { Sharing } from '../sharing/sharing';
import type { DerivedPart } from '../sources/derived-part';
import { DerivedValues, type SourceAccess } from '../sources/derived-values';
import { CachedEncoder } from './cached-encoder';
import { fittedToBudget } from './fit';
import { briefOf } from './handover';
import { introductionFacts } from './introduction';
import { SuggestionLearning } from './learning';
import { type StatedPreference, statedPreferencesDerivation } from './stated-preferences';
import { suggest } from './suggest';

type SuggesterParts = SourceAccess &
  SearchableMemory & { profile: Profile; sharing: Sharing; englishReader: EnglishReader };

/**
 * The timeout for each of the embedder, the fact reader and the "never share" check. It is long enough for a model to
 * load; after it, only words are used.
 */
const modelWaitMs = 4_000;

/** Chooses the suggestions for a chat box. It gives nothing to a site: that takes `Sharing.release`. */
export class Suggester {
  readonly learning: SuggestionLearning;
  readonly statedPreferences: DerivedValues<StatedPreference[]>;
  readonly #encoder = new CachedEncoder();

  constructor(private readonly parts: SuggesterParts) {
    this.learning = new SuggestionLearning(parts);
    this.statedPreferences = new DerivedValues(parts, statedPreferencesDerivation(parts.models));
  }

  get derivedParts(): DerivedPart[] {
    const { learning } = this;
    return [
      this.statedPreferences.asPart('your preferences'),
      {
        name: 'what suggestions have learned',
        load: () => learning.load(),
        without: ({ gone, cut }) => learning.without([...gone, ...cut]),
      },
    ];
  }

  /** Once `signal` aborts it stops waiting for the model, and answers from words alone. */
  async suggest(request: SuggestRequest, signal?: AbortSignal): Promise<Suggestions> {
    const { changes, profile, sharing, englishReader } = this.parts;
    await changes.settled();
    const { at: now = this.parts.now() } = request.draft;
    const memory = { ...this.parts, now: () => now };
    const deadline = (): AbortSignal =>
      AbortSignal.any([AbortSignal.timeout(modelWaitMs), ...(signal ? [signal] : [])]);
    const encode = this.#encoder.using(memory.models, deadline());
    let readerDeadline: AbortSignal | undefined;
    return suggest(request, {
      memory,
      facts: profile.facts(now),
      sharing,
      learning: this.learning,
      statedPreferences: this.statedPreferences,
      encode,
      deadline,
      englishReader: async (sentences, at) => {
        readerDeadline ??= deadline();
        return (await unlessAborted(readerDeadline, () => englishReader(sentences, at))) ?? [];
      },
    });
  }

  async introduction({ destination, budget }: { destination?: Destination; budget: number }): Promise<Suggestions> {
    const { changes, profile, sharing } = this.parts;
    await changes.settled();
    const items = introductionFacts(profile.facts()).map(factItem);
    const verdicts = destination ? await sharing.judge(destination, items) : [];
    const judged = items.map((item, at) => ({ ...item, withheld: verdicts[at] }));
    return { id: crypto.randomUUID(), needs: ['profile'], items: fittedToBudget(judged, budget) };
  }

  async handover({ chat, budget }: { chat: string; budget: number }): Promise<Item[]> {
    const { records } = this.parts;
    const [source] = await records.read([await records.idOf(chat)]);
    if (source?.kind !== 'chat') throw new Error('This chat is not in the memory, so there is nothing to carry over.');
    return briefOf(source, budget);
  }
}
