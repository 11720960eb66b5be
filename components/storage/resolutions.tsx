import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Item, quoteItem } from '../../lib/memory/context/item';
import { cardOf, matchOf } from '../../lib/memory/recall/card';
import { type Form, formOf, type Gist, type Source, type Turn } from '../../lib/memory/source';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { attempt } from '../state/toasts';
import { fullDate } from '../wording/dates';
import { Written } from '../writer/written';
import './storage.css';

const names: Record<Form, string> = { whole: 'Full text', summary: 'Summary', gist: 'Gist' };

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

type ResolutionsProps = { source: Source; children(turns: Turn[]): JSX.Element };

/** The source in each form that is left of it. `children` draws its turns. */
export function Resolutions({ source, children }: ResolutionsProps): JSX.Element {
  const { id, kind, turns, shortened, neverShorten = false } = source;
  const forms = Object.keys(names) as Form[];
  const left = forms.slice(forms.indexOf(formOf(source)));
  const [chosen, choose] = useState<Form>();
  const form = chosen && left.includes(chosen) ? chosen : formOf(source);
  const { value: overview } = useLive(source, () => engine.overview(id));
  function itemOf(turn: Turn): Item {
    const match = matchOf({ turn, start: 0, text: turn.text });
    return quoteItem(cardOf(source, match), match);
  }
  const rescue = (
    <Button look="outlined" onPress={() => engine.rescue(id)}>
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
            onChange={() => attempt(() => engine.setNeverShorten(id, !neverShorten))}
          />
          Never shorten
        </label>
      </div>
      {form === 'gist' && overview && <GistView gist={overview.gist} isChat={kind === 'chat'} />}
      {form === formOf(source) && children(turns.filter((turn) => turn.id !== 'gist'))}
      {form === 'summary' && formOf(source) === 'whole' && children(overview?.summary ?? [])}
      {form === 'summary' && (
        <Written label="Sum up in prose" task={{ kind: 'summary' }} items={(overview?.summary ?? []).map(itemOf)} />
      )}
    </>
  );
}
