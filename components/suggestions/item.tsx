import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fact } from '../../lib/core/fact';
import { isReleasable, type SharingRules, type Withheld } from '../../lib/core/sharing/policy';
import type { Suggestion } from '../../lib/core/suggestions/suggestion';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import { Button } from '../parts/button';
import { attempt } from '../state/toasts';
import { dateAndTime, shortDate } from '../wording/dates';
import { speakerOf, titleOf } from '../wording/phrases';
import { whyWithheld } from '../wording/sharing';
import { editItem, insertPrivate, isInDraft, markUnhelpful, openItem, releaseItem, setTicked } from './actions';

/** `fact` is the one that the item states, once the facts have loaded. */
type ItemProps = { tab: TabSuggestions; item: Suggestion; fact?: Fact };

const longestShown = 240;

const nameOf = ({ quote, label }: Suggestion): string => (quote ? titleOf(quote.card) : label);

function Origin({ tab, item, fact }: ItemProps): JSX.Element {
  const { card, match, isSummary } = item.quote ?? {};
  const at = match?.at ?? fact?.evidence.at(-1)?.at;
  return (
    <p class="facts">
      {card?.site && <span class="one-line">{card.site}</span>}
      {card?.kind === 'chat' && match && <span>{speakerOf(match, card.url)}</span>}
      {item.factId && <span>{item.sourceIds.length > 0 ? 'You said so' : 'You wrote it under Me'}</span>}
      {at !== undefined && (
        <time dateTime={new Date(at).toISOString()} title={dateAndTime(at)}>
          {shortDate(at)}
        </time>
      )}
      {isSummary && <span>In short</span>}
      {isInDraft(tab, item) && <span>In your message</span>}
    </p>
  );
}

function Words({ text }: { text: string }): JSX.Element {
  const isWhole = useSignal(false);
  const isLong = text.length > longestShown;
  const toggle = (): void => {
    isWhole.value = !isWhole.value;
  };
  return (
    <p class="words" dir="auto">
      {isLong && !isWhole.value ? `${text.slice(0, longestShown).toWellFormed().trimEnd()}…` : text}{' '}
      {isLong && (
        <button type="button" class="more" aria-expanded={isWhole.value} onClick={toggle}>
          {isWhole.value ? 'Less' : 'More'}
        </button>
      )}
    </p>
  );
}

type EditorProps = { text: string; onSave(text: string): Promise<void>; onClose(): void };

function Editor({ text, onSave, onClose }: EditorProps): JSX.Element {
  const typed = useSignal(text);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  async function save(): Promise<void> {
    if (!typed.value.trim()) throw new Error('The text is empty. Untick the suggestion to leave it out.');
    await onSave(typed.value.trim());
    onClose();
  }
  return (
    <div class="note-form">
      <textarea
        ref={field}
        class="field"
        dir="auto"
        aria-label="Text to insert"
        value={typed.value}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      />
      <div class="actions">
        <Button look="tinted" onPress={save}>
          Done
        </Button>
        <Button onPress={onClose}>Cancel</Button>
        <span class="muted grow">For this message only</span>
      </div>
    </div>
  );
}

export function InsertableItem({ tab, item, fact, isTicked }: ItemProps & { isTicked: boolean }): JSX.Element {
  const isEditing = useSignal(false);
  const tick = useRef<HTMLInputElement>(null);
  const edit = (): void => {
    isEditing.value = true;
  };
  const close = (): void => {
    isEditing.value = false;
    tick.current?.focus();
  };
  return (
    <article class={isTicked ? 'card suggestion' : 'card suggestion unticked'} aria-label={nameOf(item)}>
      <h3>
        <label>
          <input
            ref={tick}
            type="checkbox"
            checked={isTicked}
            onChange={() => attempt(() => setTicked(tab, item.key, !isTicked))}
          />
          <span dir="auto">{nameOf(item)}</span>
        </label>
      </h3>
      <Origin tab={tab} item={item} fact={fact} />
      {isEditing.value ? (
        <Editor text={item.text} onSave={(text) => editItem(tab, item.key, text)} onClose={close} />
      ) : (
        <>
          <Words text={item.text} />
          <div class="actions own-actions">
            <Button onPress={edit}>Edit</Button>
            <Button onPress={() => openItem(tab, item)}>Open</Button>
            <Button onPress={() => markUnhelpful(tab, item.key)}>Not helpful</Button>
          </div>
        </>
      )}
    </article>
  );
}

type WithheldProps = ItemProps & { withheld: Withheld; rules?: SharingRules };

export function WithheldItem({ tab, item, fact, withheld, rules }: WithheldProps): JSX.Element {
  return (
    <article class="card suggestion withheld" aria-label={nameOf(item)}>
      <h3>
        <span dir="auto">{nameOf(item)}</span>
      </h3>
      <Origin tab={tab} item={item} fact={fact} />
      <Words text={item.text} />
      <div class="actions">
        <span class="reason grow">{whyWithheld(withheld, rules)}</span>
        {withheld.reason === 'private' && !isInDraft(tab, item) && (
          <Button look="tinted" onPress={() => insertPrivate(tab, item, rules)}>
            Release and insert
          </Button>
        )}
        {isReleasable(withheld) && withheld.reason !== 'unasked' && (
          <Button look="tinted" onPress={() => releaseItem(tab, item.key)}>
            Release
          </Button>
        )}
      </div>
    </article>
  );
}
