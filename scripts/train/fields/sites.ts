import type { SavedForm } from '../../eval/describe-page';

/** The share of field names that two pages of one site, or of one shop platform, have in common. */
const alike = 0.5;
const fewestNames = 3;

/** Saved forms have no address, so pages count as one site when they share a long title or most of their fields' names. */
export function sitesOf(forms: SavedForm[]): number[] {
  const names = forms.map(({ fields }) => new Set(fields.map(({ name, id }) => name || id).filter(Boolean)));
  const sites = forms.map((_, at) => at);
  for (const [at, own] of names.entries())
    for (const [other, theirs] of names.slice(0, at).entries()) {
      const shared = [...own].filter((name) => theirs.has(name)).length;
      const title = forms[at]?.title ?? '';
      const isSame =
        (shared >= fewestNames && shared >= alike * Math.max(own.size, theirs.size)) ||
        (title.length > 12 && title === forms[other]?.title);
      const [from, to] = [sites[at], sites[other] as number];
      if (isSame) for (const [each, site] of sites.entries()) if (site === from) sites[each] = to;
    }
  return sites;
}
