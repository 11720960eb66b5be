import type { JSX } from 'preact';
import { suggestionsCommandId } from '../../lib/protocol/drafts';
import { Button } from '../parts/button';
import { engine } from '../state/engine';
import { settings } from '../state/settings';
import { showToast } from '../state/toasts';
import { setAutomatic } from '../suggestions/automatic';
import { useShortcut } from './shortcut';

async function reset(): Promise<void> {
  await engine.suggestions.resetLearning();
  showToast('Suggestions start afresh. Your memory is unchanged.');
}

export function SuggestionSettings(): JSX.Element {
  const shortcut = useShortcut(suggestionsCommandId);
  return (
    <section>
      <h2>Suggestions</h2>
      <p>
        To add context in any text box, choose <b>Add context from Throughline</b> in its menu
        {shortcut && (
          <>
            , or press <kbd>{shortcut}</kbd>
          </>
        )}
        . Suggestions learn, on this device, from what you insert, untick, remove, open and mark as not helpful.
      </p>
      {settings.value.automatic.map((site) => (
        <div key={site} class="row">
          <p class="grow">Send adds context by itself on {site}.</p>
          <Button onPress={() => setAutomatic(site, false)}>Switch off</Button>
        </div>
      ))}
      <p>
        <Button look="outlined" onPress={reset}>
          Reset what suggestions have learned
        </Button>
      </p>
    </section>
  );
}
