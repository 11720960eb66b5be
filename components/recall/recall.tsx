import { signal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Chip, EngineStatus, Query } from '../../lib/protocol/engine/types';
import { AnswerCard } from '../answers/answer';
import { Button, IconButton } from '../parts/button';
import { Icon } from '../parts/icon';
import { engine } from '../state/engine';
import { attempt } from '../state/toasts';
import { FilterBar } from './filter-bar';
import { type FilterChoice, filtersOf, noFilters } from './filter-choice';
import { moveFocus } from './keys';
import { NoteForm } from './note-form';
import { Results } from './results';

/** The box keeps only this much of a longer paste. */
const longestQuery = 1_000;

/** Kept outside the component, so that it survives a switch to another view. */
const typed = signal('');

export function Recall({ status }: { status?: EngineStatus }): JSX.Element {
  const literal = useSignal<string[]>([]);
  // Undefined while the filters are closed, so that none applies unseen.
  const choice = useSignal<FilterChoice | undefined>(undefined);
  const text = useComputed(() => typed.value.trim());
  const query = useComputed<Query>(() => ({
    text: text.value,
    literal: literal.value,
    filters: choice.value && filtersOf(choice.value, Date.now()),
  }));
  const asked = useSignal('');
  const writing = useSignal(false);
  const searchBox = useRef<HTMLInputElement>(null);

  useEffect(() => {
    void attempt(() => engine.models.warmUp());
    searchBox.current?.focus();
    const onKeyDown = (event: KeyboardEvent): void => {
      if (searchBox.current) moveFocus(event, searchBox.current);
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  function type(value: string): void {
    typed.value = value;
    asked.value = '';
    if (!text.value && literal.value.length > 0) literal.value = [];
  }

  function ask(): void {
    asked.value = text.value;
  }

  function removeChip(chip: Chip): void {
    literal.value = [...literal.value, chip.typed];
    searchBox.current?.focus();
  }

  function filter(chosen: FilterChoice | undefined): void {
    choice.value = chosen;
  }

  function startNote(): void {
    writing.value = true;
  }

  function closeNote(): void {
    writing.value = false;
    searchBox.current?.focus();
  }

  function showSavedNote(): void {
    type('');
    filter(undefined);
    closeNote();
  }

  return (
    <>
      <header>
        <div class="toolbar">
          <search class="grow">
            <Icon name="search" />
            <input
              ref={searchBox}
              class="field"
              type="search"
              dir="auto"
              aria-label="Search your memory"
              placeholder="Search, or ask a question"
              autocomplete="off"
              spellcheck={false}
              maxLength={longestQuery}
              value={typed.value}
              onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && ask()}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </search>
          {text.value && (
            <Button look="tinted" onPress={ask}>
              Ask
            </Button>
          )}
          <IconButton icon="note" label="Write a note" onPress={startNote} />
          <IconButton
            icon="filter"
            label="Filters"
            pressed={Boolean(choice.value)}
            onPress={() => filter(choice.value ? undefined : noFilters)}
          />
        </div>
        {choice.value && <FilterBar choice={choice.value} onChange={filter} />}
        {writing.value && <NoteForm onSaved={showSavedNote} onCancel={closeNote} />}
      </header>
      <main>
        {asked.value && <AnswerCard key={asked.value} question={asked.value} />}
        <Results
          query={query.value}
          onRemoveChip={removeChip}
          complete={status?.model.state === 'ready' && status.embedded >= status.passages}
        />
      </main>
    </>
  );
}
