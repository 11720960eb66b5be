import type { JSX } from 'preact';
import { modelFilesOf, modelNameOf, multilingualEmbedder } from '../../lib/core/model-catalogue';
import type { LanguagesStatus } from '../../lib/protocol/engine/types';
import { AddLanguages, languagesSize } from '../parts/add-languages';
import { Button } from '../parts/button';
import { engine } from '../state/engine';

function Added(): JSX.Element {
  return (
    <>
      <p>
        Search by meaning works in about 50 languages, and across them. Going back to English removes the model’s{' '}
        {languagesSize}, and keeps your memory.
      </p>
      <div class="row">
        <Button look="outlined" onPress={() => engine.models.removeLanguages()}>
          Go back to English
        </Button>
      </div>
    </>
  );
}

function NotAdded({ status }: { status: LanguagesStatus }): JSX.Element {
  return (
    <>
      <p>
        Exact words are found in any language, but meaning only in English. A larger model adds about 50 languages, so
        that a question in one finds a page in another. It takes one download of {languagesSize} from huggingface.co.
      </p>
      <AddLanguages status={status} />
      <small>
        A folder must hold {modelFilesOf(multilingualEmbedder).map(modelNameOf).join(', ')} from{' '}
        {multilingualEmbedder.repository}.
      </small>
    </>
  );
}

export function LanguageSettings({ status }: { status: LanguagesStatus }): JSX.Element {
  return (
    <section>
      <h2>Other languages</h2>
      {status.multilingual ? <Added /> : <NotAdded status={status} />}
    </section>
  );
}
