import type { Claim } from '../../lib/core/fact';
import { fullLabelOf } from '../../lib/core/fact-labels';
import type { OfferedFacts } from '../../lib/core/fact-meaning/offered-facts';
import type { Tickable } from '../parts/tick-list';

export function factOption({ claims, replaced, isDoubtful }: OfferedFacts): Tickable<Claim[]> {
  const whole = claims.find(({ slot }) => slot === 'name');
  const shown = claims.filter(({ slot, value }) => slot === 'name' || !whole?.value.includes(value));
  const isSplitName = shown.map(({ slot }) => slot).join() === 'givenName,familyName';
  return {
    label: shown.map(fullLabelOf).join(', '),
    text: shown.map(({ value }) => value).join(isSplitName ? ' ' : ', '),
    warning: replaced.length > 0 ? `In place of ${replaced.join(', ')}` : undefined,
    value: claims,
    isDoubtful,
  };
}
