import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../parts/button';
import { attempt } from '../state/toasts';
import { importFiles } from './importing';

function importPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const chosen = Array.from(input.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
  // Otherwise choosing the same file again would be no change.
  input.value = '';
  void attempt(() => importFiles(chosen));
}

export function DropZone({ isDraggedOver }: { isDraggedOver: boolean }): JSX.Element {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const chooseFolder = (): void => {
    folder.current?.toggleAttribute('webkitdirectory', true);
    folder.current?.click();
  };
  return (
    <section class={isDraggedOver ? 'drop-zone over' : 'drop-zone'}>
      <h2>Drop files or a folder here</h2>
      <p class="muted">Chat exports as they were downloaded, bookmarks, and PDF, Markdown, text or HTML documents.</p>
      <div class="row wrap">
        <Button look="primary" onPress={() => files.current?.click()}>
          Choose files
        </Button>
        <Button look="outlined" onPress={chooseFolder}>
          Choose a folder
        </Button>
      </div>
      <input ref={files} type="file" multiple hidden aria-label="Files to import" onChange={importPicked} />
      <input ref={folder} type="file" hidden aria-label="Folder to import" onChange={importPicked} />
    </section>
  );
}
