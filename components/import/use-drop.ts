import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../state/toasts';
import { droppedFiles } from './dropped';
import { importFiles } from './importing';

/** Imports what is dropped anywhere in the tab, which the browser would otherwise open. True while files hover. */
export function useDrop(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(type === 'dragover');
      if (type === 'drop') void attempt(async () => importFiles(await droppedFiles(dataTransfer)));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}
