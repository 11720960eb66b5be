import type { Sensitivity } from '../slots';
import { isWithinSite, type Marks, type Source } from '../source';
import type { FactMarks } from './fact-marks';

/** A site as `siteOf` writes it, `writer`, `clipboard`, `training`, or `tool:` and a tool's name. */
export type Destination = string;
export const writer: Destination = 'writer';
export const clipboard: Destination = 'clipboard';
export const training: Destination = 'training';
export const toolPrefix = 'tool:';

export type Space = {
  id: string;
  name: string;
  /** What has not been visited or used for this long is forgotten. */
  keepDays?: number;
  /** A tool that answers others on the user's behalf may read it. */
  isPublic?: boolean;
  /** What is in it does not travel to other devices. */
  isOffSync?: boolean;
};
export type SiteRule = Marks & { keepDays?: number };
export type SourceMarks = Marks & Pick<Source, 'isPrivate'>;
export const personal = 'personal';

/** What one destination may receive. */
export type Grant = {
  spaces: string[];
  kinds: Sensitivity[];
  /** A tool that answers others on the user's behalf. Of its spaces only the public ones count, and it writes nothing. */
  isPublicOnly?: boolean;
  mayWriteNotes?: boolean;
};

export function openSpaces({ spaces, isPublicOnly }: Grant, rules: SharingRules): string[] {
  return spaces.filter((id) => !isPublicOnly || rules.spaces.some((space) => space.id === id && space.isPublic));
}

export type SharingRules = {
  spaces: Space[];
  /** By site, which includes its subdomains. */
  sites: Record<string, SiteRule>;
  /** By a hash of the claim and by the fact's id, so that no fact's text is kept here after its source is forgotten. */
  facts: Record<string, FactMarks>;
  grants: Record<Destination, Grant>;
  /** Kinds that are released only shortly after the user has confirmed who they are. */
  guarded?: Sensitivity[];
  /** Spaces that were off sync when they were removed. What is still in them stays so. */
  removedOffSync?: string[];
};

export const guardLiftedMinutes = 5;

export const defaultSharingRules: SharingRules = {
  spaces: [
    { id: personal, name: 'Personal' },
    { id: 'work', name: 'Work' },
  ],
  sites: {},
  facts: {},
  grants: {},
};

/** What the sharing rules are checked against. A fact has every space that it was said in. */
export type SharingLabels = {
  spaces: string[];
  kinds: Sensitivity[];
  neverShare: boolean;
  isPrivate: boolean;
  isUnchecked?: boolean;
};

/**
 * Why an item is kept back. The user can release it anyway, unless it is `never` to be shared, is `guarded`, or is `gone`: forgotten,
 * or no longer a current fact. It is `unchecked` while it cannot be compared with what is never shared. What is `private` goes only by a click on that item. A destination is `unasked` until it has a grant.
 */
export type Withheld =
  | { reason: 'never' | 'unchecked' | 'gone' | 'guarded' | 'private' | 'unasked' }
  | { reason: 'space'; spaces: string[] }
  | { reason: 'kind'; kinds: Sensitivity[] };

/** Whether the user may override this reason for several items at once, or for a whole message. */
export const isReleasable = ({ reason }: Withheld): boolean => ['unasked', 'space', 'kind'].includes(reason);

/** Whether the user may override this reason by clicking the item itself. */
export const yieldsToClick = (withheld: Withheld): boolean => withheld.reason === 'private' || isReleasable(withheld);

/** The verdict on something that is made of several items. */
export function strictest(verdicts: (Withheld | undefined)[]): Withheld | undefined {
  const given = verdicts.filter((verdict) => verdict !== undefined);
  return (
    given.find((verdict) => !yieldsToClick(verdict)) ?? given.find((verdict) => !isReleasable(verdict)) ?? given[0]
  );
}

/** The user's own choice of space comes first, then the closest site rule. Any "never share" holds. */
export function marksOf(own: Marks, site: string, { sites }: Pick<SharingRules, 'sites'>): Required<Marks> {
  const rules = Object.entries(sites)
    .filter(([domain]) => isWithinSite(site, domain))
    .sort(([a], [b]) => b.length - a.length);
  const all = [own, ...rules.map(([, marks]) => marks)];
  return { space: all.find(({ space }) => space)?.space ?? personal, neverShare: all.some((each) => each.neverShare) };
}

export function withheldFrom(
  grant: Grant | undefined,
  labels: SharingLabels,
  guarded: Sensitivity[],
): Withheld | undefined {
  if (labels.neverShare) return { reason: 'never' };
  if (labels.isUnchecked) return { reason: 'unchecked' };
  if (labels.kinds.some((kind) => guarded.includes(kind))) return { reason: 'guarded' };
  if (labels.isPrivate) return { reason: 'private' };
  if (!grant) return { reason: 'unasked' };
  if (!labels.spaces.some((space) => grant.spaces.includes(space))) return { reason: 'space', spaces: labels.spaces };
  const kinds = labels.kinds.filter((kind) => !grant.kinds.includes(kind));
  return kinds.length > 0 ? { reason: 'kind', kinds } : undefined;
}
