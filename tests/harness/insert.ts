import type { Page } from '@playwright/test';
import { blockClosing, blockOpening } from '../../lib/core/suggestions/block-marks';
import type { InsertPlace, InsertResult } from '../../lib/protocol/routes';
import type { App } from '.';
import { call, tabIdOf } from './tabs';

export const severalLines = 'one <b>&\n\n  two\nthree';

export const blockOn = (word: string): string =>
  `${blockOpening}\n- Likes: ${word}\nFrom my note:\n> More ${word}\n${blockClosing}`;

/** Inserts as the panel would, into the box that last had the caret. */
export async function insert(
  app: App,
  page: Page,
  text: string = severalLines,
  place?: InsertPlace,
): Promise<InsertResult> {
  const { box, reason } = await call(app, 'findTextBox', { tabId: await tabIdOf(app, page) });
  return box ? call(app, 'insertText', { box, text, place }) : { inserted: false, reason };
}
