import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { openShortcutSettings } from '../../lib/platform/extension';
import { mayUseGpu } from '../../lib/platform/firefox';
import type { EngineStatus, ModelState, Processor } from '../../lib/protocol/engine/types';
import { EngineNotices } from '../notices/engine-notices';
import { Backlog } from '../parts/backlog';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { LoadFailure, Loading } from '../parts/messages';
import { engine, useEngineStatus } from '../state/engine';
import { counted } from '../wording/phrases';
import { WriterSettings } from '../writer/writer-settings';
import { LanguageSettings } from './languages';
import { HowToOpenPanel } from './shortcut';
import { SuggestionSettings } from './suggestion-settings';

const processors: Record<Processor, { label: string; hint: string }> = {
  auto: { label: 'Automatic', hint: 'The graphics card if there is one that works, otherwise the processor.' },
  cpu: { label: 'Processor', hint: 'Never uses the graphics card.' },
  gpu: { label: 'Graphics card', hint: 'Even one that is simulated in software, which is slow.' },
};

function deviceOf(model: ModelState): string {
  if (model.state === 'ready') {
    return model.device === 'webgpu' ? 'The graphics card' : `The processor, ${counted(model.threads, 'thread')}`;
  }
  return { idle: 'Nothing: it rests until it is needed', loading: 'Starting…', failed: 'Nothing' }[model.state];
}

async function chooseProcessor(processor: Processor): Promise<void> {
  await engine.models.setProcessor(processor);
  await engine.models.warmUp();
}

function Search({ status }: { status: EngineStatus }): JSX.Element {
  const { sources, passages, model, processor } = status;
  return (
    <>
      <EngineNotices status={status} />
      {mayUseGpu && (
        <Choice
          legend="Where search by meaning runs"
          options={processors}
          value={processor}
          onChoose={chooseProcessor}
        />
      )}
      <dl>
        <dt>In use now</dt>
        <dd>{deviceOf(model)}</dd>
        <dt>In your memory</dt>
        <dd>
          {counted(sources, 'source')}, {counted(passages, 'passage')}
        </dd>
      </dl>
      <Backlog status={status} />
      <LanguageSettings status={status.languages} />
    </>
  );
}

export function SettingsScreen(): JSX.Element {
  const { value: status, failure, refresh } = useEngineStatus();
  return (
    <>
      <h1>Settings</h1>
      {status && <Search status={status} />}
      {failure && <LoadFailure reason={failure} onRetry={refresh} />}
      {!status && !failure && <Loading />}
      <WriterSettings />
      <SuggestionSettings />
      <section>
        <h2>Opening the side panel</h2>
        <p>
          <HowToOpenPanel />
        </p>
        <div class="row">
          <Button look="outlined" onPress={openShortcutSettings}>
            Change the shortcut
          </Button>
        </div>
      </section>
      <footer class="row wrap">
        <small>Throughline {browser.runtime.getManifest().version}</small>
        <a href="/privacy-policy.txt">Privacy policy</a>
        <a href="/licences.txt">Licences</a>
      </footer>
    </>
  );
}
