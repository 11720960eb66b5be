import { counted } from '../wording/phrases';
import type { Importing } from './importing';

/** It never sounds like success unless something was stored, and never hides a failure. */
export function headlineOf({ phase, subject, tally: { counts }, offers }: Importing): string {
  if (phase === 'running') return `Importing ${subject}`;
  if (phase === 'stopped') return 'The import stopped before its end';
  const stored = counts.imported + counts.updated;
  const failures = counts.failed > 0 ? `, and ${counts.failed.toLocaleString()} failed` : '';
  if (stored > 0) return `Imported ${counted(stored, 'source')}${failures}`;
  if (counts.present > 0) return `Nothing new was imported${failures}`;
  if (offers.length > 0 && !failures) return 'Nothing is imported until you choose below';
  return Object.values(counts).some(Boolean) ? 'Nothing was imported' : 'There was nothing in it to import';
}
