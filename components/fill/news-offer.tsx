import type { JSX } from 'preact';
import { dropNews, type HeldNews, heldMinutes } from '../../lib/background/forms/held-news';
import type { News } from '../../lib/forms/plan/news';
import { fullLabelOf } from '../../lib/memory/facts/labels';
import { siteOf } from '../../lib/memory/source';
import { type Tickable, TickList } from '../parts/tick-list';
import { engine } from '../state/engine';
import { tell } from '../state/toasts';

export function NewsOffer({ id, url, title, news }: HeldNews): JSX.Element {
  const options: Tickable<News>[] = [
    ...news.facts.map((claims) => ({
      label: claims.map(fullLabelOf).join(', '),
      text: claims.map(({ value }) => value).join(', '),
      value: { facts: [claims], answers: [] },
    })),
    ...news.answers.map((each) => ({ label: each.question, text: each.answer, value: { facts: [], answers: [each] } })),
  ];
  async function keep(kept: News[]): Promise<void> {
    await engine.rememberForm(
      { url, title },
      kept.flatMap(({ facts }) => facts.flat()),
      kept.flatMap(({ answers }) => answers),
    );
    await dropNews(id);
    tell('Remembered for the next form.');
  }
  return (
    <TickList
      title={`Remember what you entered on ${siteOf(url)}?`}
      options={options}
      onKeep={keep}
      onDecline={() => dropNews(id)}
    >
      Unless you say yes, this is dropped after {heldMinutes} minutes.
    </TickList>
  );
}
