import * as v from 'valibot';
import { type Unreadable, unreadable } from '../core/unreadable';
import type { RecordKind } from '../sites/private-pages/record-kinds';
import type { SiteVerdict } from '../sites/site-rules';

/** What a page's own script can say about why it has handed nothing in, or about what it is doing. */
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

/** What became of the page in a tab. Each has its words in components/recall/tab-standing.ts. */
export type TabOutcome = PageOutcome | 'remembered' | 'held-back';

/** `digest` names the source that the tab was last remembered as. A page that shows a `record` is kept only after a yes. */
export type TabReport = { outcome: TabOutcome; digest?: string; record?: RecordKind };

export type TabStatus = SiteVerdict & TabReport & { url: string; hasTextBox?: boolean };
