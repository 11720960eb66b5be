import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { spelledOut } from '../../lib/core/fact-labels';
import type { AllAbout } from '../../lib/protocol/engine/types';
import { AddForm } from '../parts/add-form';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { edit, watchEdits } from '../state/edits';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { showToast } from '../state/toasts';
import { shortDate } from '../wording/dates';
import { counted, titleOf } from '../wording/phrases';
import { saveFile } from './save-file';

const step = 50;

function Found({ about: { sourceIds: all, cards, facts }, onMore }: { about: AllAbout; onMore(): void }): JSX.Element {
  const unticked = useSignal<string[]>([]);
  const isTicked = (id: string): boolean => !unticked.value.includes(id);
  const [sourceIds, chosen] = [all.filter(isTicked), facts.filter(({ id }) => isTicked(id))];
  const tick = (id: string, label: string): JSX.Element => (
    <input
      type="checkbox"
      aria-label={label}
      checked={isTicked(id)}
      onChange={() => {
        unticked.value = isTicked(id) ? [...unticked.value, id] : unticked.value.filter((other) => other !== id);
      }}
    />
  );
  const both = `${counted(sourceIds.length, 'source')} and ${counted(chosen.length, 'fact')}`;
  async function forget(): Promise<void> {
    const { undo } = await engine.forgetting.sources(sourceIds);
    // Forgetting the sources leaves facts that the user typed in, or also said in another source.
    const revision = await edit(engine.profile.correct({ action: 'rejectAll', claims: chosen }));
    async function bringBack(): Promise<void> {
      if (sourceIds.length > 0) await engine.forgetting.undo(undo);
      await edit(engine.profile.undo(revision));
    }
    showToast(`Forgot ${both}.`, { label: 'Undo', subject: undo, run: bringBack });
  }
  const save = async (): Promise<void> =>
    saveFile(await engine.data.exportMarkdown({ sourceIds, factIds: chosen.map(({ id }) => id) }), 'selection', 'zip');
  return (
    <>
      <ul class="sites found">
        {facts.map((fact) => (
          <li key={fact.id} class="row">
            {tick(fact.id, spelledOut(fact))}
            <span dir="auto">{spelledOut(fact)}</span>
          </li>
        ))}
        {cards.map((card) => (
          <li key={card.sourceId} class="row">
            {tick(card.sourceId, titleOf(card))}
            <span class="grow" dir="auto">
              <a href={`#source=${card.sourceId}`} target="_blank" rel="noreferrer">
                {titleOf(card)}
              </a>{' '}
              <small>{[card.site, shortDate(card.matches[0].at)].filter(Boolean).join(' · ')}</small>
              <small class="one-line">{card.matches[0].text}</small>
            </span>
          </li>
        ))}
      </ul>
      {all.length > cards.length && <Button onPress={onMore}>Show more of {all.length.toLocaleString()}</Button>}
      <div class="row wrap">
        <span class="grow">{both} ticked</span>
        <Button look="outlined" onPress={save}>
          Export
        </Button>
        <Button look="outlined" onPress={forget}>
          Forget
        </Button>
      </div>
    </>
  );
}

export function KnownAbout(): JSX.Element {
  const [subject, listed] = [useSignal(''), useSignal(step)];
  const asked = useMemo(() => ({ subject: subject.value, listed: listed.value }), [subject.value, listed.value]);
  const load = async (given: typeof asked): Promise<AllAbout | undefined> =>
    given.subject ? engine.data.allAbout(given.subject, given.listed) : undefined;
  const { value: about, question, failure } = useLive(asked, load, watchSources, watchEdits);
  async function find(typed: string): Promise<void> {
    [subject.value, listed.value] = [typed.trim(), step];
  }
  const isEmpty = about && about.sourceIds.length + about.facts.length === 0;
  return (
    <section aria-label="What do you know about">
      <h2>What do you know about {question?.subject ? `“${question.subject}”` : '…'}</h2>
      <AddForm label="A person, site or subject" placeholder="A person, site or subject" verb="Find" onAdd={find} />
      {failure && <Notice warning>{failure}</Notice>}
      {isEmpty && <p class="muted">Nothing in your memory has these words.</p>}
      {about && !isEmpty && <Found key={question?.subject} about={about} onMore={() => (listed.value *= 4)} />}
    </section>
  );
}
