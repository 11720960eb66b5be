import {
  type Destination,
  type SharingRules,
  toolPrefix,
  training,
  type Withheld,
  writer,
} from '../../lib/core/sharing/policy';
import type { Sensitivity } from '../../lib/core/slots';

export const sensitivityNames: Record<Sensitivity, string> = {
  health: 'Health',
  finance: 'Money',
  contact: 'Contact details',
  identifier: 'ID numbers and birth date',
};

export function destinationName(destination: Destination): string {
  if (destination === training) return 'A training set';
  if (destination.startsWith(toolPrefix)) return `${destination.slice(toolPrefix.length)} (tool)`;
  return destination === writer ? 'the writer' : destination;
}

export function spaceName(id: string, rules: SharingRules | undefined): string {
  return rules?.spaces.find((space) => space.id === id)?.name ?? 'a removed space';
}

export function whyWithheld(withheld: Withheld, rules: SharingRules | undefined): string {
  switch (withheld.reason) {
    case 'never':
      return 'Never shared';
    case 'unchecked':
      return 'Withheld until it can be checked against “Never share”';
    case 'gone':
      return 'No longer in your memory';
    case 'guarded':
      return 'Withheld until you confirm that it is you';
    case 'private':
      return 'Private: it leaves only by a click on it';
    case 'unasked':
      return 'Withheld until you choose what may go here';
    case 'space':
      return `Withheld: in ${withheld.spaces.map((id) => spaceName(id, rules)).join(' and ')}`;
    case 'kind':
      return `Withheld: ${withheld.kinds.map((kind) => sensitivityNames[kind].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())).join(', ')}`;
  }
}
