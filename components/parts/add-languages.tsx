import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { bytesOf, multilingualEmbedder } from '../../lib/core/model-catalogue';
import type { LanguagesStatus } from '../../lib/protocol/engine/types';
import { engine } from '../state/engine';
import { attempt } from '../state/toasts';
import { Button } from './button';
import { Notice } from './messages';
import { Progress } from './progress';

export const languagesSize: string = `${Math.round(bytesOf(multilingualEmbedder) / 1e6)} MB`;

function addFromFolder(picker: HTMLInputElement): Promise<void> {
  const files = [...(picker.files ?? [])];
  // Otherwise picking the same folder again, once it is mended, would not count as a change.
  picker.value = '';
  return engine.models.addLanguages(files);
}

/** The two ways of adding the multilingual model, and how that is going. */
export function AddLanguages(props: { status: LanguagesStatus; children?: ComponentChildren }): JSX.Element {
  const { adding, problem } = props.status;
  const picker = useRef<HTMLInputElement>(null);
  if (adding !== undefined) {
    return (
      <Progress label={adding < 1 ? 'Getting the model for other languages.' : 'Checking the model.'} done={adding}>
        <Button onPress={() => engine.models.cancelLanguages()}>Cancel</Button>
      </Progress>
    );
  }
  return (
    <>
      {problem && <Notice warning>{problem} Nothing was changed, so you can try again.</Notice>}
      <div class="row wrap">
        <Button look="tinted" onPress={() => engine.models.addLanguages()}>
          Download
        </Button>
        <Button onPress={() => picker.current?.click()}>Use a folder</Button>
        {props.children}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        {...{ webkitdirectory: true }}
        onChange={({ currentTarget }) => attempt(() => addFromFolder(currentTarget))}
      />
    </>
  );
}
