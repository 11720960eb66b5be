import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Claim } from '../../lib/core/fact';
import { Button } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { engine, watching } from '../state/engine';
import { useLive } from '../state/live';
import { correct } from './correcting';
import { FactForm } from './fact-form';
import { FactSection } from './fact-section';
import { FileButton, FromFile, type ProfileFileState } from './from-file';
import './me.css';
import { sectionsOf } from './sections';

const add = (claim: Claim): Promise<void> => correct({ action: 'add', claim }, `Added “${claim.value.trim()}”.`);

export function Me(): JSX.Element {
  const {
    value: facts,
    failure,
    refresh,
  } = useLive(undefined, () => engine.profile.facts(), watching('sources', 'derived', 'sharing'));
  const filter = useSignal('');
  const adding = useSignal(false);
  const reading = useSignal<ProfileFileState | undefined>();
  const closeFile = (): void => {
    reading.value = undefined;
  };
  const addButton = useRef<HTMLButtonElement>(null);
  const sections = sectionsOf(facts ?? [], filter.value);
  const setAdding = (value: boolean) => (): void => {
    adding.value = value;
    if (!value) addButton.current?.focus();
  };
  return (
    <>
      <header>
        <div class="row">
          <input
            type="search"
            class="field"
            aria-label="Find a fact"
            placeholder="Find a fact"
            value={filter.value}
            onInput={(event) => {
              filter.value = event.currentTarget.value;
            }}
          />
          <Button look="outlined" ref={addButton} onPress={setAdding(true)}>
            Add a fact
          </Button>
          <FileButton reading={reading} />
        </div>
        {adding.value && <FactForm onSave={add} onClose={setAdding(false)} />}
      </header>
      <main class="me">
        {reading.value && <FromFile {...reading.value} facts={facts ?? []} onClose={closeFile} />}
        {failure && <LoadFailure reason={failure} onRetry={refresh} />}
        {!facts && !failure && <Loading />}
        {facts?.length === 0 && !reading.value && (
          <Empty title="Nothing about you yet">
            When you tell an AI chat where you live, what you do or what you like, it is listed here with your own
            words. Pages and other people never change it. You can also start from a vCard or a CV.
          </Empty>
        )}
        {Boolean(facts?.length) && sections.length === 0 && (
          <Empty title="Nothing found">No fact has these words.</Empty>
        )}
        {sections.map((section) => (
          <FactSection key={section.title} {...section} />
        ))}
      </main>
    </>
  );
}
