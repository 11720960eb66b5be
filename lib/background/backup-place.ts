type Place = { folder: string; file: string };

/**
 * Where the next backup goes. Two file names alternate, so that a failed backup never destroys the previous one. Each
 * installation has its own folder, so that a fresh one cannot overwrite the backups that it should be restored from.
 */
export function nextPlace(last: Partial<Place>, now: number): Place {
  return {
    folder: last.folder ?? `since ${new Date(now).toLocaleString('sv').replaceAll(':', '.')}`,
    file: last.file === 'a' ? 'b' : 'a',
  };
}
