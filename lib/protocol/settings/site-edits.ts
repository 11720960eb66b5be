import { isWithinSite } from '../../core/source';
import { parseSite } from '../../sites/site-rules';
import type { Settings } from './settings';

/** Removes the user's rule for exactly this site, so that the defaults apply again. */
export function resetSite(settings: Settings, site: string): Settings {
  const host = parseSite(site);
  return {
    ...settings,
    excluded: settings.excluded.filter((rule) => rule !== host),
    allowed: settings.allowed.filter((rule) => rule !== host),
  };
}

/** Also withdraws any yes that was given to one of the site's subdomains. */
export function excludeSite(settings: Settings, site: string): Settings {
  const host = parseSite(site);
  const { excluded, allowed } = resetSite(settings, host);
  return { ...settings, excluded: [...excluded, host], allowed: allowed.filter((rule) => !isWithinSite(rule, host)) };
}

export function allowSite(settings: Settings, site: string): Settings {
  const host = parseSite(site);
  const { excluded, allowed } = resetSite(settings, host);
  return { ...settings, excluded, allowed: [...allowed, host] };
}
