const keptMs = 10 * 60_000;

/** Hands a file to the browser's downloads, with today's date in its name. */
export function saveFile(content: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(content);
  const download = `throughline-${name}-${new Date().toLocaleDateString('sv')}.${extension}`;
  Object.assign(document.createElement('a'), { href, download }).click();
  // A save dialog may stay open for a while.
  setTimeout(() => URL.revokeObjectURL(href), keptMs);
}
