import type { Capture } from '../../lib/core/capture';
import { engineClient } from '../../lib/protocol/engine/client';
import { submitCapture } from '../../lib/protocol/engine/submit';
import { send } from '../../lib/protocol/send';
import type { Settings } from '../../lib/protocol/settings/settings';
import { changeSettings, holdKey } from '../../lib/protocol/settings/settings';

const start = (): Promise<unknown> => send('startEngine', {});

/** Runs inside the browser, in the control tab. */
export const inPage = {
  engine: engineClient(start),
  send,
  holdKey,
  submit: (capture: Capture): Promise<string> => submitCapture(capture, start),
  setSettings: (change: Partial<Settings>): Promise<void> => changeSettings((settings) => ({ ...settings, ...change })),
};
