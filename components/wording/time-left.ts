import { counted } from './phrases';

/** A pace measured over less than this is mostly noise. */
const shortestMs = 2_000;

/** `gained` took `elapsedMs`, and `remaining` is still to do. Empty while there is no telling. */
export function timeLeft(gained: number, elapsedMs: number, remaining: number): string {
  if (gained <= 0 || remaining <= 0 || elapsedMs < shortestMs) return '';
  const minutes = (remaining / gained) * (elapsedMs / 60_000);
  if (minutes < 1) return 'Under a minute left';
  return `About ${minutes < 90 ? counted(Math.round(minutes), 'minute') : counted(Math.round(minutes / 60), 'hour')} left`;
}
