import type { Page } from '@playwright/test';
import { closing, opening } from '../../lib/core/suggestions/block-marks';
import type { InsertPlace, InsertResult } from '../../lib/protocol/routes';
import type { App } from '.';
import { call, tabIdOf } from './tabs';

export const severalLines = 'one <b>&\n\n  two\nthree';

export const blockOn = (word: string): string =>
  `${opening}\n- Likes: ${word}\nFrom my note:\n> More ${word}\n${closing}`;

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
