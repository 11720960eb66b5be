import { engineClient } from '../../lib/engine/client';
import { submitCapture } from '../../lib/engine/submit';
import type { Capture } from '../../lib/memory/capture';
import type { Settings } from '../../lib/privacy/settings';
import { changeSettings, holdKey } from '../../lib/privacy/settings';
import { send } from '../../lib/protocol/send';

const start = (): Promise<unknown> => send('startEngine', {});

/** Runs inside the browser, in the control tab. */
export const inPage = {
  engine: engineClient(start),
  send,
  holdKey,
  submit: (capture: Capture): Promise<string> => submitCapture(capture, start),
  setSettings: (change: Partial<Settings>): Promise<void> => changeSettings((settings) => ({ ...settings, ...change })),
};
