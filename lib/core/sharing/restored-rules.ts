import { withFactMarks } from './fact-marks';
import { isOnOneDevice } from './one-device';
import { defaultSharingRules, type SharingRules, type SiteRule, type Space } from './policy';
import { withArrivedLimits } from './time-limits';

/** The parts of a backup's rules that could share or delete more, or replace a choice made here. */
export const ruleTopics = ['spaceNames', 'publicSpaces', 'timeLimits', 'grants'] as const;
export type RuleTopic = (typeof ruleTopics)[number];

const both = <Item>(a: Item[] = [], b: Item[] = []): Item[] => [...new Set([...a, ...b])];

function withSpaces(
  own: SharingRules,
  saved: SharingRules,
  taken: (saved: Space, own: Space) => Partial<Space>,
): SharingRules {
  const spaces = own.spaces.map((space) => {
    const same = saved.spaces.find(({ id }) => id === space.id);
    return same ? { ...space, ...taken(same, space) } : space;
  });
  return { ...own, spaces };
}

function withSites(
  own: SharingRules,
  saved: SharingRules,
  taken: (saved: SiteRule, own?: SiteRule) => SiteRule,
): SharingRules {
  const sites = Object.entries(saved.sites).map(([site, rule]) => [site, taken(rule, own.sites[site])]);
  return { ...own, sites: { ...own.sites, ...Object.fromEntries(sites) } };
}

/** Takes the backup's grants, minus the kinds that the backup guarded and this memory does not. */
function withGrants(own: SharingRules, saved: SharingRules): SharingRules {
  const unguarded = (saved.guarded ?? []).filter((kind) => !own.guarded?.includes(kind));
  const grants = Object.entries(saved.grants)
    .filter(([destination]) => !isOnOneDevice(destination))
    .map(([to, grant]) => [to, { ...grant, kinds: grant.kinds.filter((kind) => !unguarded.includes(kind)) }]);
  return { ...own, grants: { ...own.grants, ...Object.fromEntries(grants) } };
}

const taking: Record<RuleTopic, (own: SharingRules, saved: SharingRules) => SharingRules> = {
  spaceNames: (own, saved) => withSpaces(own, saved, ({ name }) => ({ name })),
  publicSpaces: (own, saved) =>
    withSpaces(own, saved, ({ isPublic }, here) => (Boolean(isPublic) === Boolean(here.isPublic) ? {} : { isPublic })),
  timeLimits: (own, saved) =>
    withSites(
      withSpaces(own, saved, ({ keepDays }) => (keepDays ? { keepDays } : {})),
      saved,
      ({ keepDays }, here) => ({ ...here, ...(keepDays && { keepDays }) }),
    ),
  grants: withGrants,
};

/** Adds the parts of the backup's rules that can neither share more nor delete anything. */
function withGapsFilled(own: SharingRules, saved: SharingRules): SharingRules {
  const added = saved.spaces
    .filter(({ id }) => !own.spaces.some((space) => space.id === id))
    .map(({ id, name }) => ({ id, name, isOffSync: own.removedOffSync?.includes(id) || undefined }));
  const spaced = withSpaces({ ...own, spaces: [...own.spaces, ...added] }, saved, ({ isOffSync }) =>
    isOffSync ? { isOffSync } : {},
  );
  return {
    ...withSites(spaced, saved, ({ keepDays: _, ...marks }, here) => ({
      ...marks,
      ...here,
      neverShare: marks.neverShare || here?.neverShare,
    })),
    ...(saved.removedOffSync && { removedOffSync: both(own.removedOffSync, saved.removedOffSync) }),
    facts: withFactMarks(own.facts, saved.facts),
  };
}

/** `own` with a backup's rules. Its time limits still wait for a yes on this device. */
export function withRestored(own: SharingRules, saved: SharingRules, topics: readonly RuleTopic[] = []): SharingRules {
  return withArrivedLimits(
    own,
    topics.reduce((rules, topic) => taking[topic](rules, saved), withGapsFilled(own, saved)),
  );
}

/** The topics on which taking the backup's rules would change something. */
export function differingTopics(own: SharingRules, saved: SharingRules): RuleTopic[] {
  return ruleTopics.filter((topic) => JSON.stringify(taking[topic](own, saved)) !== JSON.stringify(own));
}

const chosenIn = ({ spaces, sites, grants }: SharingRules): string =>
  JSON.stringify([spaces, sites, Object.keys(grants).filter((destination) => !isOnOneDevice(destination))]);

/**
 * The rules after a restore. An empty memory with default rules takes all of the backup's. Guarded kinds are always
 * restored if there is a passphrase, since they only withhold.
 */
export function afterRestore(
  own: SharingRules,
  saved: SharingRules,
  here: { isEmpty: boolean; hasPassphrase?: boolean },
): SharingRules {
  const guarded = here.hasPassphrase && saved.guarded ? { ...own, guarded: both(own.guarded, saved.guarded) } : own;
  if (!here.isEmpty || chosenIn(own) !== chosenIn(defaultSharingRules) || saved.spaces.length === 0)
    return withRestored(guarded, saved);
  return withRestored({ ...guarded, spaces: [] }, saved, ruleTopics);
}
