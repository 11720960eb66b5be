import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../lib/core/card';
import { openPassage } from '../state/card-actions';
import { attempt } from '../state/toasts';
import { shortDate } from '../wording/dates';
import { speakerOf, titleOf } from '../wording/phrases';
import { Icon } from './icon';
import './quotes.css';

const nameOf = (card: Card): string => card.title.trim() || card.matches[0].text.slice(0, 120) || titleOf(card);

function Link({ card, children }: { card: Card; children: ComponentChildren }): JSX.Element {
  return (
    <button
      type="button"
      class="link one-line"
      dir="auto"
      title={card.url}
      onClick={() => attempt(() => openPassage(card, card.matches[0]))}
    >
      {children}
    </button>
  );
}

/** A source's own words, with who said them and a link to where. */
export function Quote({ card, children }: { card: Card; children?: ComponentChildren }): JSX.Element {
  const [match] = card.matches;
  return (
    <li class="quote">
      {children}
      <p dir="auto">{match.text}</p>
      <p class="facts">
        {(card.kind === 'chat' || card.site) && (
          <span>{card.kind === 'chat' ? speakerOf(match, card.url) : card.site}</span>
        )}
        <Link card={card}>{titleOf(card)}</Link>
        <span>{shortDate(match.at)}</span>
      </p>
    </li>
  );
}

export function SourceLine({ card, children }: { card: Card; children?: ComponentChildren }): JSX.Element {
  return (
    <li class="source-line row" aria-label={nameOf(card)}>
      <Icon name={card.kind} />
      <div class="grow">
        <Link card={card}>{nameOf(card)}</Link>
        <p class="facts">
          {card.site && <span class="one-line">{card.site}</span>}
          <span>{shortDate(card.matches[0].at)}</span>
        </p>
      </div>
      {children}
    </li>
  );
}

/** A titled list. It renders nothing if it has no items. */
export function TitledList({ title, children }: { title: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <div class="listing">
      <h3>{title}</h3>
      <ul aria-label={title}>{children}</ul>
    </div>
  );
}

export const quotesOf = (cards: Card[]): JSX.Element[] =>
  cards.map((card) => <Quote key={card.sourceId + card.matches[0].text} card={card} />);
