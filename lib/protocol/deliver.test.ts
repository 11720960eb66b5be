import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { deliver } from './deliver';

const runtime = vi.hoisted(() => ({ id: 'ours' as string | undefined, sendMessage: vi.fn() }));
vi.mock('wxt/browser', () => ({ browser: { runtime } }));

beforeEach(() => {
  runtime.id = 'ours';
  runtime.sendMessage.mockReset();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

async function delivered(): Promise<boolean | undefined> {
  const answer = deliver('mayCapture', {});
  await vi.runAllTimersAsync();
  return answer;
}

it('tries again after a lost answer and after a passing failure', async () => {
  runtime.sendMessage
    .mockRejectedValueOnce(new Error('The message port closed.'))
    .mockResolvedValueOnce({ error: 'The disk is full.', refused: false })
    .mockResolvedValue({ value: true });
  expect(await delivered()).toBe(true);
});

it('gives up on a message that was refused', async () => {
  runtime.sendMessage.mockResolvedValue({ error: 'The title is too long.', refused: true });
  expect(await delivered()).toBeUndefined();
  expect(runtime.sendMessage).toHaveBeenCalledOnce();
});

it('stops when an update has cut the script off', async () => {
  runtime.sendMessage.mockImplementation(() => {
    runtime.id = undefined;
    throw new Error('Extension context invalidated.');
  });
  expect(await delivered()).toBeUndefined();
  expect(runtime.sendMessage).toHaveBeenCalledOnce();
});
