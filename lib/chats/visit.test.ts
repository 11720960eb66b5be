import { expect, it, vi } from 'vitest';
import { deliver } from '../protocol/deliver';
import { reportIdOf } from './turns';
import { Visit } from './visit';

vi.mock('../protocol/deliver', () => ({ deliver: vi.fn() }));

it('withholds a report that appeared during a pause, but not one from before it', async () => {
  const heading = { readAt: 'https://claude.ai/chat/one', title: '' };
  const before = { title: 'Plan', text: 'Written before' };
  const visit = new Visit(() => undefined);
  visit.handInReport(heading.readAt, before);
  visit.withhold(heading, [], [before, { title: 'Letter', text: 'Written meanwhile' }]);
  await vi.waitFor(
    () =>
      expect(deliver).toHaveBeenCalledWith('withholdTurns', { readAt: heading.readAt, ids: [reportIdOf('Letter')] }),
    30_000,
  );
});
