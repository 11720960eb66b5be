import type { DerivedParts } from '../derived';
import type { Profile } from '../facts/profile';
import type { Reach } from '../recall/recall';
import type { Destination } from '../sharing/policy';
import type { Sharing } from '../sharing/sharing';
import type { Suggestions } from './draft';
import { fitted } from './fit';
import { briefOf } from './handover';
import { introducing } from './introduction';
import { factItem, type Item } from './item';
import { Learning } from './learning';

export type ContextParts = DerivedParts & { profile: Profile; sharing: Sharing; reach(now?: number): Reach };

/** Chooses what a chat box could be told. Nothing here is a release. */
export class Context {
  readonly learning: Learning;

  constructor(private readonly parts: ContextParts) {
    this.learning = new Learning(parts);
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
