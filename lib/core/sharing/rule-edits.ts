import type { Sensitivity } from '../slots';
import type { Destination, Grant, SharingRules, SiteRule, Space } from './policy';
import { type RuleTopic, withRestored } from './restored-rules';

/** Without a grant or marks, the entry is removed. Marks add to those there. A space is added, or renamed if its id is known. */
export type RuleEdit =
  | { action: 'grant'; destination: Destination; grant?: Grant }
  | { action: 'site'; site: string; marks?: SiteRule }
  | { action: 'space'; space: Space }
  | { action: 'removeSpace'; id: string }
  | { action: 'guard'; kinds: Sensitivity[] }
  | { action: 'merge'; rules: SharingRules; topics?: RuleTopic[] };

const longestSpaceName = 40;

function withEntry<Value>(
  entries: Record<string, Value>,
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const others = Object.entries(entries).filter(([each]) => each !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}

function withSpace(spaces: Space[], { id, name: typed, ...rest }: Space): Space[] {
  const name = typed.trim();
  if (!name) throw new Error('A space needs a name.');
  if (name.length > longestSpaceName) throw new Error(`A space’s name has at most ${longestSpaceName} characters.`);
  // Sync can bring a second space of the same name, and both must stay editable.
  const namesakes = spaces.filter((space) => space.name.toLowerCase() === name.toLowerCase());
  if (namesakes.length > 0 && !namesakes.some((space) => space.id === id))
    throw new Error(`There is a space named “${name}” already.`);
  const isKnown = spaces.some((space) => space.id === id);
  return isKnown
    ? spaces.map((space) => (space.id === id ? { id, name, ...rest } : space))
    : [...spaces, { id, name, ...rest }];
}

const isOffSyncIn = ({ spaces }: SharingRules, id: string): boolean =>
  spaces.some((space) => space.id === id && space.isOffSync);

/** Removes a space. Its sources keep its id, and so are shared nowhere until they are moved. */
function withoutSpace(rules: SharingRules, id: string): SharingRules {
  const grants = Object.entries(rules.grants).map(([destination, grant]): [Destination, Grant] => [
    destination,
    { ...grant, spaces: grant.spaces.filter((space) => space !== id) },
  ]);
  const left = {
    ...rules,
    spaces: rules.spaces.filter((space) => space.id !== id),
    grants: Object.fromEntries(grants),
  };
  return isOffSyncIn(rules, id) ? { ...left, removedOffSync: [...new Set(rules.removedOffSync).add(id)] } : left;
}

export function applyRuleEdit(rules: SharingRules, edit: RuleEdit): SharingRules {
  switch (edit.action) {
    case 'grant':
      return { ...rules, grants: withEntry(rules.grants, edit.destination, edit.grant) };
    case 'site':
      return {
        ...rules,
        sites: withEntry(rules.sites, edit.site, edit.marks && { ...rules.sites[edit.site], ...edit.marks }),
      };
    case 'space':
      return { ...rules, spaces: withSpace(rules.spaces, edit.space) };
    case 'guard':
      return { ...rules, guarded: edit.kinds };
    case 'merge':
      return withRestored(rules, edit.rules, edit.topics);
    case 'removeSpace':
      return withoutSpace(rules, edit.id);
  }
}
