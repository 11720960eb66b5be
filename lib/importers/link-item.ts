import { captureLimits } from '../core/capture-limits';
import { type ImportItem, skipped } from './item';
import { titleOfPart } from './parts';

export type Link = { url: string; title: string; description?: string; at: number };

export function linkItem({ url, title, description, at }: Link): ImportItem {
  const line = titleOfPart(title);
  const name = line || titleOfPart(url);
  if (!/^https?:/i.test(url)) return skipped('leftOut', name, 'The link does not lead to a web page.');
  const capture = {
    kind: 'link' as const,
    url,
    title: line,
    description: description?.slice(0, captureLimits.textLength),
    at,
  };
  return { type: 'memorable', name, captures: [capture] };
}
