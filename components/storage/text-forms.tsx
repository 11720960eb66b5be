import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../lib/core/card';
import { matchOf } from '../../lib/core/card';
import { type Item, quoteItem } from '../../lib/core/item';
import { formOf, type Gist, type Source, type TextForm, type Turn } from '../../lib/core/source';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { attempt } from '../state/toasts';
import { fullDate } from '../wording/dates';
import { WriterOutput } from '../writer/writer-output';
import './storage.css';

const names: Record<TextForm, string> = { whole: 'Full text', summary: 'Summary', gist: 'Gist' };

function GistView({ gist: { topic, goal, tone }, isChat }: { gist: Gist; isChat: boolean }): JSX.Element {
  return (
    <dl>
      <dt>About</dt>
      <dd dir="auto">{topic.join(', ')}</dd>
      <dt>{isChat ? 'What you wanted' : 'How it begins'}</dt>
      <dd dir="auto">{goal}</dd>
      <dt>Tone</dt>
      <dd>{tone}</dd>
    </dl>
  );
}

type TextFormsProps = { source: Source; children(turns: Turn[]): JSX.Element };

/** The source in each form that is left of it. `children` draws its turns. */
export function TextForms({ source, children }: TextFormsProps): JSX.Element {
  const { id, kind, turns, shortened, neverShorten = false } = source;
  const forms = Object.keys(names) as TextForm[];
  const left = forms.slice(forms.indexOf(formOf(source)));
  const [chosen, choose] = useState<TextForm>();
  const form = chosen && left.includes(chosen) ? chosen : formOf(source);
  const { value: overview } = useLive(source, () => engine.storage.overview(id));
  function itemOf(turn: Turn, card: Card): Item {
    const match = matchOf({ turn, start: 0, text: turn.text });
    return quoteItem({ ...card, matches: [match] }, match);
  }
  const rescue = (
    <Button look="outlined" onPress={() => engine.storage.rescue(id)}>
      Rescue
    </Button>
  );
  return (
    <>
      {shortened && (
        <Notice action={shortened.hasGrown ? undefined : rescue}>
          This was shortened on {fullDate(shortened.at)}, to keep your memory within its budget.
        </Notice>
      )}
      <div class="row resolutions">
        {left.map((each) => (
          <button key={each} type="button" class="button" aria-pressed={each === form} onClick={() => choose(each)}>
            {names[each]}
          </button>
        ))}
        <span class="grow" />
        <label class="row">
          <input
            type="checkbox"
            checked={neverShorten}
            onChange={() => attempt(() => engine.storage.setNeverShorten(id, !neverShorten))}
          />
          Never shorten
        </label>
      </div>
      {form === 'gist' && overview && <GistView gist={overview.gist} isChat={kind === 'chat'} />}
      {form === formOf(source) && children(turns.filter((turn) => turn.id !== 'gist'))}
      {form === 'summary' && formOf(source) === 'whole' && children(overview?.summary ?? [])}
      {form === 'summary' && (
        <WriterOutput
          label="Sum up in prose"
          task={{ kind: 'summary' }}
          items={overview?.summary.map((turn) => itemOf(turn, overview.card)) ?? []}
        />
      )}
    </>
  );
}
