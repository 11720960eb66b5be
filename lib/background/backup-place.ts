type Place = { folder: string; file: string };

/**
 * Two files take turns, so that a backup that fails never costs the one before it. Each installation has a folder of
 * its own, or a new and empty one would overwrite the backups that it is to be restored from.
 */
export function nextPlace(last: Partial<Place>, now: number): Place {
  return {
    folder: last.folder ?? `since ${new Date(now).toLocaleString('sv').replaceAll(':', '.')}`,
    file: last.file === 'a' ? 'b' : 'a',
  };
}
