import * as v from 'valibot';
import { Capture } from '../../core/capture';
import type { Settings } from '../../protocol/settings/settings';
import { type SiteVerdict, siteVerdict } from '../../sites/site-rules';
import { type CapturesItem, type Skipped, skipped } from '../item';

type Rules = { settings: Settings; offTheRecordToo: boolean };

export const offTheRecord = 'The chat was off the record: temporary, or kept out of its assistant’s memory.';

const refusals: Partial<Record<SiteVerdict['status'], string>> = {
  excluded: 'You excluded its site.',
  sensitive: 'Its site is a sensitive one, such as a bank, a clinic or a mailbox.',
  'sign-in': 'The link leads to a sign-in page.',
  'temporary-chat': 'The link leads to a temporary chat.',
  'not-on-allow-list': 'Its site is not among those that you allow.',
  'needs-yes': 'Its site is a messaging or work app, which waits for your yes under Privacy.',
};

/** The item, or why it stays out. The engine refuses a whole batch for one bad capture, so each is checked here. */
export function checkedAgainstRules(item: CapturesItem, { settings, offTheRecordToo }: Rules): CapturesItem | Skipped {
  if (item.offTheRecord && !offTheRecordToo) return skipped('leftOut', item.name, offTheRecord);
  for (const capture of item.captures) {
    const [issue] = v.safeParse(Capture, capture).issues ?? [];
    // The library's default messages quote the value, which a reason must not.
    if (issue)
      return skipped(
        'failed',
        item.name,
        issue.message.startsWith('Invalid') ? 'An id or a date in it is not valid.' : issue.message,
      );
    // A pause stops only automatic capture, not an import.
    const refusal =
      capture.kind === 'link' && refusals[siteVerdict(capture.url, { ...settings, paused: false }).status];
    if (refusal) return skipped('leftOut', item.name, refusal);
  }
  return item;
}
