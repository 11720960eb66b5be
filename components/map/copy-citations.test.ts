import { expect, it, vi } from 'vitest';
import { storedIn } from '../../scripts/node/memory';
import { page, testMemory, today } from '../../tests/support/memory';
import { copyCitations } from './copy-citations';

const { engine, showToast } = vi.hoisted(() => ({ engine: {}, showToast: vi.fn() }));
vi.mock('../state/engine', () => ({ engine }));
vi.mock('../../lib/protocol/send', () => ({}));
vi.mock('../state/toasts', () => ({ showToast }));

it('leaves out a source that is never to be shared, and logs the rest', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember(['Tea', 'Diary'].map((title) => page(title, 'Steep it.', { title })));
  const sources = await storedIn(memory);
  await memory.sources.mark(sources.find(({ title }) => title === 'Diary').id, { neverShare: true });
  Object.assign(engine, {
    graph: { citations: async () => sources.map(({ id, kind, title }) => ({ sourceId: id, kind, title, at: today })) },
    sharing: { rules: async () => memory.sharing.rules, release: (request) => memory.sharing.release(request) },
  });
  const writeText = vi.fn();
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  await copyCitations(1).finally(vi.unstubAllGlobals);
  expect(writeText.mock.calls).toEqual([[expect.stringMatching(/^1\. “Tea”.*$/)]]);
  expect(showToast).toHaveBeenCalledWith('Copied 1 citation. 1 item stayed out. Never shared.');
  expect(memory.sharing.activity.list()).toMatchObject([
    { destination: 'clipboard', items: [{ text: expect.stringContaining('“Tea”') }] },
  ]);
});
