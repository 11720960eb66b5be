import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Card, Match } from '../../lib/core/card';
import { Button, IconButton } from '../parts/button';
import { Icon } from '../parts/icon';
import { MarkedText } from '../parts/marked-text';
import { insertPassage, openPassage, openSavedCopy, togglePin } from '../state/card-actions';
import { engine } from '../state/engine';
import { forgetSource } from '../state/forgetting';
import { dateAndTime, shortDate } from '../wording/dates';
import { whyItWasKept } from '../wording/merits';
import { counted, speakerOf, titleOf, whyItMatched } from '../wording/phrases';
import { excerptOf } from './excerpt';
import { openPassages } from './listing';
import { withoutMarkdownClutter } from './markdown-clutter';

const excerptLength = { found: 360, listed: 150 };

type PassageProps = { card: Card; match: Match; origin?: string; children?: ComponentChildren };

function Passage({ card, match, origin, children }: PassageProps): JSX.Element {
  const expanded = useSignal(false);
  const why = whyItMatched(match.reasons);
  const whole = withoutMarkdownClutter(match);
  const excerpt = excerptOf(whole, why ? excerptLength.found : excerptLength.listed);
  const { text, marks } = expanded.value ? whole : excerpt;
  const toggle = (): void => {
    expanded.value = !expanded.value;
  };
  return (
    <div class="passage">
      <p class="facts">
        {origin && <span class="one-line">{origin}</span>}
        {match.page && <span>Page {match.page}</span>}
        <time dateTime={new Date(match.at).toISOString()} title={dateAndTime(match.at)}>
          {shortDate(match.at)}
        </time>
        {origin !== undefined && card.partial && <span title="Some messages may be missing">Partial</span>}
        {origin !== undefined && card.isVersion && (
          <span title="The page has said something else since">Earlier version</span>
        )}
        {origin !== undefined && card.shortened && (
          <span title="The full text made room for newer things">Shortened</span>
        )}
        {origin !== undefined && card.isPrivate && <span title="It leaves only by your click on it">Private</span>}
        {why && <span>{why}</span>}
      </p>
      <p class="words" dir="auto">
        {card.kind === 'chat' && <b>{speakerOf(match, card.url)}: </b>}
        <MarkedText text={text.trimEnd()} marks={marks} />{' '}
        {!excerpt.whole && (
          <button type="button" class="more" aria-expanded={expanded.value} onClick={toggle}>
            {expanded.value ? 'Less' : 'More'}
          </button>
        )}
      </p>
      <div class="actions">
        <Button look="tinted" onPress={() => insertPassage(card, match)}>
          Insert
        </Button>
        {card.url && <Button onPress={() => openPassage(card, match)}>Open</Button>}
        <Button onPress={() => openSavedCopy(card, match)}>{card.url ? 'Saved copy' : 'Open'}</Button>
        {children}
      </div>
    </div>
  );
}

export function CardView({ card }: { card: Card }): JSX.Element {
  const [best] = card.matches;
  const open = openPassages(card);
  const further = card.matches.slice(open);
  const passageOf = (match: Match): JSX.Element => (
    <Passage key={match.turnId + match.text} card={card} match={match} />
  );
  const title = titleOf(card);
  const kept = useSignal('');
  const explain = async (): Promise<void> => {
    kept.value = kept.value ? '' : whyItWasKept(await engine.sources.whyKept(card.sourceId, best.text), card.kind);
  };
  return (
    <article class="card" aria-label={title} tabIndex={-1}>
      <h3 title={card.url}>
        <Icon name={card.kind} />
        <span dir="auto">{title}</span>
      </h3>
      <Passage key={best.text} card={card} match={best} origin={card.site}>
        <span class="grow" />
        <IconButton icon="pin" label="Pin" pressed={card.pinned} onPress={() => togglePin(card)} />
        <IconButton icon="forget" label="Forget" onPress={() => forgetSource(card.sourceId, title)} />
        <IconButton icon="why" label="Why kept?" onPress={explain} />
      </Passage>
      <p class="why-kept muted" aria-live="polite">
        {kept.value}
      </p>
      {card.matches.slice(1, open).map(passageOf)}
      {further.length > 0 && (
        <details>
          <summary>{counted(further.length, 'more passage')}</summary>
          {further.map(passageOf)}
        </details>
      )}
    </article>
  );
}
