import { within } from '../deadline';
import { Derived, type DerivedParts } from '../derived';
import type { Profile } from '../facts/profile';
import type { EnglishReader } from '../facts/read/turn';
import type { Reach } from '../recall/recall';
import type { Destination } from '../sharing/policy';
import type { Sharing } from '../sharing/sharing';
import type { Suggestions, SuggestRequest } from './draft';
import { Encoder } from './encoder';
import { fitted } from './fit';
import { briefOf } from './handover';
import { introducing } from './introduction';
import { factItem, type Item } from './item';
import { Learning } from './learning';
import { suggest } from './suggest';
import { type Wish, wishesDerivation } from './wishes';

type ContextParts = DerivedParts & {
  profile: Profile;
  sharing: Sharing;
  englishReader: EnglishReader;
  reach(now?: number): Reach;
};

/** Long enough for a model to load. After that, words alone decide. The embedder, the reader and the check against "never share" each get this long. */
const modelWaitMs = 4_000;

/** Chooses what a chat box could be told. Nothing here is a release. */
export class Context {
  readonly learning: Learning;
  readonly wishes: Derived<Wish[]>;
  readonly #encoder = new Encoder();

  constructor(private readonly parts: ContextParts) {
    this.learning = new Learning(parts);
    this.wishes = new Derived(
      parts,
      wishesDerivation(() => parts.reach().models),
    );
  }

  /** Once `signal` aborts it stops waiting for the model, and answers from words alone. */
  async suggest(request: SuggestRequest, signal?: AbortSignal): Promise<Suggestions> {
    const { changes, profile, sharing, englishReader } = this.parts;
    await changes.settled();
    const reach = this.parts.reach(request.draft.at);
    const deadline = (): AbortSignal =>
      AbortSignal.any([AbortSignal.timeout(modelWaitMs), ...(signal ? [signal] : [])]);
    const encode = this.#encoder.using(reach.models, deadline());
    let readerDeadline: AbortSignal | undefined;
    return suggest(request, {
      reach,
      facts: profile.facts(reach.now),
      sharing,
      learning: this.learning,
      wishes: this.wishes,
      encode,
      deadline,
      englishReader: async (sentences, at) => {
        readerDeadline ??= deadline();
        return (await within(readerDeadline, () => englishReader(sentences, at))) ?? [];
      },
    });
  }

  async introduction({ destination, budget }: { destination?: Destination; budget: number }): Promise<Suggestions> {
    const { changes, profile, sharing } = this.parts;
    await changes.settled();
    const items = introducing(profile.facts()).map(factItem);
    const verdicts = destination ? await sharing.judge(destination, items) : [];
    const judged = items.map((item, at) => ({ ...item, withheld: verdicts[at] }));
    return { id: crypto.randomUUID(), needs: ['profile'], items: fitted(judged, budget) };
  }

  async handover({ chat, budget }: { chat: string; budget: number }): Promise<Item[]> {
    const { records } = this.parts.reach();
    const [source] = await records.read([await records.idOf(chat)]);
    if (source?.kind !== 'chat') throw new Error('This chat is not in the memory, so there is nothing to carry over.');
    return briefOf(source, budget);
  }
}
