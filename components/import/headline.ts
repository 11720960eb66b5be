import { counted } from '../wording/phrases';
import type { ImportRun } from './importing';

/** The heading of an import's report. It claims success only if something was stored, and always mentions failures. */
export function headlineOf({ phase, subject, tally: { counts }, proposedNotes }: ImportRun): string {
  if (phase === 'running') return `Importing ${subject}`;
  if (phase === 'stopped') return 'The import stopped before its end';
  const stored = counts.imported + counts.updated;
  const failures = counts.failed > 0 ? `, and ${counts.failed.toLocaleString()} failed` : '';
  if (stored > 0) return `Imported ${counted(stored, 'source')}${failures}`;
  if (counts.present > 0) return `Nothing new was imported${failures}`;
  if (proposedNotes.length > 0 && !failures) return 'Nothing is imported until you choose below';
  return Object.values(counts).some(Boolean) ? 'Nothing was imported' : 'There was nothing in it to import';
}
