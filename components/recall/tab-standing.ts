import type { SensitiveCategory } from '../../lib/privacy/default-sites';
import type { TabOutcome } from '../../lib/protocol/tab-outcome';
import type { ActiveTab } from '../state/active-tab';
import { allow, exclude, removeRule } from '../state/sites';

type Action = { label: string; run(): Promise<void> };

/** `text` is a few words. `detail` is a sentence that says why, on a line of its own. */
export type Standing = { text: string; detail?: string; isKept?: boolean; action?: Action };

const categories: Record<SensitiveCategory, string> = {
  banking: 'Banking is never remembered',
  health: 'Health sites are never remembered',
  mail: 'Mail is never remembered',
  passwords: 'Passwords are never remembered',
};

const outcomes: Record<TabOutcome, Standing> = {
  waiting: { text: 'Not read yet' },
  remembered: { text: 'Remembered', isKept: true },
  'too-little-text': { text: 'Skipped', detail: 'This page has too little text to remember.' },
  'error-page': { text: 'Skipped', detail: 'The site answered with an error page.' },
};

function outcomeOf({ outcome, holding }: ActiveTab): Standing {
  if (outcome === 'remembered' && holding === 'nothing') return { text: 'Forgotten' };
  return outcomes[outcome];
}

export function standingOf(verdict: ActiveTab): Standing {
  if (verdict.status === 'not-a-web-page') return { text: 'Nothing to remember on this tab' };
  const { site } = verdict;
  const allowing = { label: 'Allow this site', run: () => allow(site) };
  switch (verdict.status) {
    case 'captured':
      return { ...outcomeOf(verdict), action: { label: 'Exclude this site', run: () => exclude(site) } };
    case 'excluded':
      // Removing a rule that covers a whole domain would also let its other sites in.
      return {
        text: 'Excluded',
        action: verdict.rule === site ? { ...allowing, run: () => removeRule(site) } : allowing,
      };
    case 'needs-yes':
      return { text: 'Needs your yes', action: allowing };
    case 'not-on-allow-list':
      return { text: 'Not on your list', action: allowing };
    case 'sensitive':
      return { text: categories[verdict.category] };
    case 'sign-in':
      return { text: 'Sign-in pages are never remembered' };
    case 'temporary-chat':
      return { text: 'Temporary chats are never remembered' };
    case 'paused':
    case 'not-agreed':
      return { text: 'Not remembering' };
  }
}
