import Defuddle from 'defuddle';
import { extractPage } from '../../lib/content/pages/extract';

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function timeBoth(oursFirst: boolean): { ours: number; defuddle: number } {
  const byDefuddle = (): unknown => new Defuddle(document, { useAsync: false }).parse();
  if (oursFirst) return { ours: timeOf(extractPage), defuddle: timeOf(byDefuddle) };
  return { defuddle: timeOf(byDefuddle), ours: timeOf(extractPage) };
}
