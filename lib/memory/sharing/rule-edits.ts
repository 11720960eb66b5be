import type { Marks } from '../source';
import type { Destination, Grant, Rules, Space } from './policy';

/** Without a grant or marks, the entry is removed. Marks add to those there. A space is added, or renamed if its id is known. */
export type RuleEdit =
  | { action: 'grant'; destination: Destination; grant?: Grant }
  | { action: 'site'; site: string; marks?: Marks }
  | { action: 'space'; space: Space }
  | { action: 'removeSpace'; id: string };

export const longestSpaceName = 40;

function withEntry<Value>(
  entries: Record<string, Value>,
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const others = Object.entries(entries).filter(([each]) => each !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}

function withSpace(spaces: Space[], { id, name: typed }: Space): Space[] {
  const name = typed.trim();
  if (!name) throw new Error('A space needs a name.');
  if (name.length > longestSpaceName) throw new Error(`A space’s name has at most ${longestSpaceName} characters.`);
  if (spaces.some((space) => space.id !== id && space.name.toLowerCase() === name.toLowerCase()))
    throw new Error(`There is a space named “${name}” already.`);
  const isKnown = spaces.some((space) => space.id === id);
  return isKnown ? spaces.map((space) => (space.id === id ? { id, name } : space)) : [...spaces, { id, name }];
}

/** What was in a removed space stays in it, and so goes nowhere until it is moved. Removing never shares more. */
function withoutSpace(rules: Rules, id: string): Rules {
  const grants = Object.entries(rules.grants).map(([destination, grant]): [Destination, Grant] => [
    destination,
    { ...grant, spaces: grant.spaces.filter((space) => space !== id) },
  ]);
  return { ...rules, spaces: rules.spaces.filter((space) => space.id !== id), grants: Object.fromEntries(grants) };
}

export function edited(rules: Rules, edit: RuleEdit): Rules {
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
    case 'removeSpace':
      return withoutSpace(rules, edit.id);
  }
}
