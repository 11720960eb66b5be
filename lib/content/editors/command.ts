let isRunning = false;

/** Runs one of the browser's editing commands. They are deprecated, but nothing else edits a box and keeps its undo history. */
export function runCommand(name: 'insertText' | 'insertParagraph' | 'delete', text?: string): void {
  isRunning = true;
  try {
    document.execCommand(name, false, text);
  } finally {
    isRunning = false;
  }
}

/** Firefox announces an extension's command with a trusted `beforeinput`, just as it does typing. */
export const isByUser = (event: Event): boolean => event.isTrusted && !isRunning;
