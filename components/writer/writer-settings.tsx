import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { builtInAvailability } from '../../lib/writer/built-in';
import { type Endpoint, parseEndpointUrl, type WriterChoice } from '../../lib/writer/choice';
import { modelsAt } from '../../lib/writer/endpoint';
import { Choice } from '../parts/choice';
import { Notice } from '../parts/messages';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { reasonOf } from '../wording/phrases';
import { RemoteWarning } from './remote-warning';
import { useWriter } from './use-writing';
import './writer.css';

const builtInHints = {
  unavailable: 'This browser or device has none.',
  downloadable: 'It runs on this device. The browser downloads it at first use, which takes gigabytes.',
  downloading: 'The browser is still downloading it.',
  available: 'It runs on this device.',
};

/** Saves only a server that answers. Without a model's name it takes the first that the server lists. */
async function connect(fields: FormData): Promise<Endpoint> {
  const typed = (name: string): string => String(fields.get(name)).trim();
  if (/[^ -~]/.test(typed('key'))) throw new Error('The key holds a character that keys cannot have.');
  const asked: Endpoint = {
    kind: 'endpoint',
    url: parseEndpointUrl(typed('url')),
    model: typed('model'),
    key: typed('key'),
  };
  const [first] = await modelsAt(asked, new AbortController().signal);
  const model = asked.model || first;
  if (!model) throw new Error('The server lists no model. Load one, or enter its name.');
  await engine.writer.choose({ ...asked, model });
  return { ...asked, model };
}

function EndpointForm({ saved }: { saved?: Endpoint }): JSX.Element {
  const outcome = useSignal<{ text: string; failed?: boolean } | undefined>(undefined);
  async function submit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    outcome.value = { text: 'Connecting…' };
    outcome.value = await connect(new FormData(event.currentTarget)).then(
      ({ model }) => ({ text: `Connected. The writer is ${model}.` }),
      (error) => ({ text: reasonOf(error), failed: true }),
    );
  }
  return (
    <form class="endpoint" onSubmit={submit}>
      <label>
        Address
        <input class="field" name="url" required placeholder="http://localhost:11434/v1" defaultValue={saved?.url} />
      </label>
      <label>
        Model
        <input class="field" name="model" placeholder="The server’s first" defaultValue={saved?.model} />
      </label>
      <label>
        Key, if it needs one
        <input class="field" name="key" type="password" autocomplete="off" defaultValue={saved?.key} />
      </label>
      <button type="submit" class="button outlined">
        Connect
      </button>
      <div aria-live="polite">
        {outcome.value && <Notice warning={outcome.value.failed}>{outcome.value.text}</Notice>}
      </div>
      {saved && <RemoteWarning choice={saved} />}
    </form>
  );
}

export function WriterSettings(): JSX.Element | undefined {
  const { value: saved } = useWriter();
  const { value: builtIn = 'unavailable' } = useLive(undefined, builtInAvailability);
  const chosen = useSignal<WriterChoice['kind'] | undefined>(undefined);
  if (!saved) return undefined;
  const kind = chosen.value ?? saved.kind;
  const options = {
    none: { label: 'None', hint: 'Answers are facts and quotations. Everything works without a writer.' },
    browser: { label: 'The browser’s own model', hint: builtInHints[builtIn] },
    endpoint: { label: 'A server', hint: 'Ollama, llama.cpp, or any other with an OpenAI-compatible address.' },
  };
  async function choose(next: WriterChoice['kind']): Promise<void> {
    chosen.value = next;
    if (next !== 'endpoint') await engine.writer.choose({ kind: next });
  }
  return (
    <section aria-label="Writer">
      <Choice legend="Writer" options={options} value={kind} onChoose={choose} />
      {kind === 'endpoint' && <EndpointForm saved={saved.kind === 'endpoint' ? saved : undefined} />}
    </section>
  );
}
