import type { Card, Match } from '../../core/card';
import { isPartial, type Source, siteOf } from '../../core/source';
import { isPrivateSource } from '../../sites/private-source';

export function cardOf(source: Source, match: Match): Card {
  const { id, kind, title, url, pins, turns, shortened } = source;
  const partial = isPartial({ turns, shortened });
  return {
    sourceId: id,
    kind,
    title,
    url,
    site: siteOf(url),
    pinned: pins.length > 0,
    partial,
    isVersion: source.versionOf !== undefined || undefined,
    shortened: shortened !== undefined,
    isPrivate: isPrivateSource(source),
    matches: [match],
  };
}
