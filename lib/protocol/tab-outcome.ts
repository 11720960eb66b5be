import * as v from 'valibot';
import { type Unreadable, unreadable } from '../core/unreadable';
import type { RecordKind } from '../sites/private-pages/record-kinds';
import type { SiteVerdict } from '../sites/site-rules';

/** What a content script may report about a page that it has not captured, or not whole. */
export const PageOutcome = v.picklist([
  'waiting',
  'too-little-text',
  'error-page',
  'site-changed',
  'scrolling',
  'too-long',
  'not-saved',
  ...(Object.keys(unreadable) as Unreadable[]),
]);
export type PageOutcome = v.InferOutput<typeof PageOutcome>;

/** What happened to the page in a tab. components/recall/tab-status-text.ts has the wording of each. */
export type TabOutcome = PageOutcome | 'remembered' | 'held-back';

/**
 * `digest` identifies the source that the page was last stored as. `record` is set if it looks like a private record,
 * which is stored only with consent.
 */
export type TabReport = { outcome: TabOutcome; digest?: string; record?: RecordKind };

export type TabStatus = SiteVerdict & TabReport & { url: string; hasTextBox?: boolean };
