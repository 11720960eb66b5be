import type { SiteLists } from '../../core/saved-settings';
import { mergeFactMarks } from '../../core/sharing/fact-marks';
import { isOnOneDevice } from '../../core/sharing/one-device';
import {
  defaultSharingRules,
  type Grant,
  type SharingRules,
  type SiteRule,
  type Space,
} from '../../core/sharing/policy';
import { longHashOf } from '../../core/text/hash';
import type { BackupEntry, EntryOf } from '../backup/entries';
import type { Correction } from '../facts/corrections';

/** The user's decisions, other than the marks on a source. Sources are identified by their digests. */
type SyncedChoices = {
  rules: SharingRules;
  corrections: Correction[];
  arrangement: Omit<EntryOf<'arrangement'>, 'type'>;
  forms: string[];
  sites: SiteLists;
};

export const noSites: SiteLists = { excluded: [], allowed: [], chatOrigins: [] };
const noRules: SharingRules = { spaces: [], sites: {}, facts: {}, grants: {} };
const noArrangement = { type: 'arrangement', aliases: {}, topics: {}, placed: {} } as const;

type Keyed = [key: string, entry: BackupEntry];

/** The name is hashed, because a key is kept after its choice is withdrawn and must not reveal a site. */
const keyOf = (sort: string, name: string): string => `choice:${sort}:${longHashOf(name).toString(36)}`;
const sourceKeyOf = (sort: 'placed' | 'form', source: string): string => `choice:${sort}:${source}`;
/** The digest of the source that a choice is about, if it is about one. */
export const sourceIn = (key: string): string | undefined => /^choice:(?:placed|form):(.+)/.exec(key)?.[1];

function splitRules({ spaces, sites, facts, grants, removedOffSync = [] }: SharingRules): Keyed[] {
  const one = (sort: string, name: string, rules: Partial<SharingRules>): Keyed => [
    keyOf(sort, name),
    { type: 'sharing', rules: { ...noRules, ...rules } },
  ];
  return [
    ...spaces.map((space) => one('space', space.id, { spaces: [space] })),
    ...removedOffSync.map((id) => one('removed', id, { removedOffSync: [id] })),
    ...Object.entries(sites).map(([site, rule]) => one('site', site, { sites: { [site]: rule } })),
    ...Object.entries(facts).map(([fact, marks]) => one('fact', fact, { facts: { [fact]: marks } })),
    ...Object.entries(grants)
      .filter(([destination]) => !isOnOneDevice(destination))
      .map(([destination, grant]) => one('grant', destination, { grants: { [destination]: grant } })),
  ];
}

function splitSites({ excluded, allowed, chatOrigins }: SiteLists): Keyed[] {
  const one = (sort: string, site: string, list: keyof SiteLists): Keyed => [
    keyOf(sort, site),
    { type: 'sites', ...noSites, [list]: [site] },
  ];
  return [
    ...allowed.map((site) => one('capture', site, 'allowed')),
    ...excluded.map((site) => one('capture', site, 'excluded')),
    ...chatOrigins.map((origin) => one('chat', origin, 'chatOrigins')),
  ];
}

/** Each choice as a backup entry of its own, so that two devices conflict only where they changed the very same one. */
export function splitChoices({
  rules,
  corrections,
  arrangement,
  forms,
  sites,
}: SyncedChoices): Map<string, BackupEntry> {
  const { aliases, topics, placed } = arrangement;
  return new Map([
    ...splitRules(rules),
    ...splitSites(sites),
    ...corrections.map((correction): Keyed => [keyOf('correction', correction.id), { type: 'correction', correction }]),
    ...Object.entries(aliases).map(
      ([id, other]): Keyed => [keyOf('subject', id), { ...noArrangement, aliases: { [id]: other } }],
    ),
    ...Object.entries(topics).map(
      ([id, topic]): Keyed => [keyOf('topic', id), { ...noArrangement, topics: { [id]: topic } }],
    ),
    ...Object.entries(placed).map(
      ([source, topic]): Keyed => [sourceKeyOf('placed', source), { ...noArrangement, placed: { [source]: topic } }],
    ),
    ...forms.map((source): Keyed => [sourceKeyOf('form', source), { type: 'forms', digests: [source] }]),
  ]);
}

/** The defaults of a new memory. They do not count as changes, so any real choice overrides them. */
export const firstChoices: Map<string, BackupEntry> = new Map(splitRules(defaultSharingRules));

/** The longer of two time limits. Undefined means no limit, and so wins. */
const longer = (a?: number, b?: number): number | undefined => a && b && Math.max(a, b);

const strictestRule = (a: SiteRule, b: SiteRule): SiteRule => ({
  space: b.space ?? a.space,
  neverShare: a.neverShare || b.neverShare,
  keepDays: longer(a.keepDays, b.keepDays),
});

const strictestGrant = (a: Grant, b: Grant): Grant => ({
  spaces: b.spaces.filter((space) => a.spaces.includes(space)),
  kinds: b.kinds.filter((kind) => a.kinds.includes(kind)),
});

const strictestSpace = (a: Space, b: Space): Space => ({
  ...b,
  keepDays: longer(a.keepDays, b.keepDays),
  isPublic: a.isPublic && b.isPublic,
  isOffSync: a.isOffSync || b.isOffSync,
});

function pairwise<Value>(
  a: Record<string, Value>,
  b: Record<string, Value>,
  both: (a: Value, b: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(b).map(([key, value]) => [key, both(a[key] ?? value, value)]));
}

/** Of two versions of one choice, the one that shares, captures and deletes less, or `b` if they are equal in that. */
export function strictestChoice(a: BackupEntry | undefined, b: BackupEntry | undefined): BackupEntry | undefined {
  if (!a || !b) {
    const left = a ?? b;
    const isGuard =
      (left?.type === 'sharing' && Object.keys(left.rules.grants).length === 0) ||
      (left?.type === 'sites' && left.excluded.length > 0);
    return isGuard ? left : undefined;
  }
  if (a.type === 'sites' && a.excluded.length > 0) return a;
  if (a.type !== 'sharing' || b.type !== 'sharing') return b;
  const rules = {
    ...b.rules,
    spaces: b.rules.spaces.map((space, at) => strictestSpace(a.rules.spaces[at] ?? space, space)),
    sites: pairwise(a.rules.sites, b.rules.sites, strictestRule),
    facts: pairwise(a.rules.facts, b.rules.facts, mergeFactMarks),
    grants: pairwise(a.rules.grants, b.rules.grants, strictestGrant),
  };
  return { type: 'sharing', rules };
}
