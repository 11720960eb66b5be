import { isWithinSite } from '../../core/source';
import type { Chip } from './query';

type SourceChip = Extract<Chip, { kind: 'source' }>;
type SourcePhraseMeaning = Omit<SourceChip, 'kind' | 'typed'>;
type Rule = [pattern: RegExp, meaning: (site: string | undefined) => SourcePhraseMeaning | undefined];

const name = String.raw`(?<name>[\p{L}\d-]+(?:\.[\p{L}\d-]+)*)`;
const said =
  '(?:say|said|says|tell me|told me|write|wrote|suggest(?:ed)?|recommend(?:ed)?|answer(?:ed)?|explain(?:ed)?)';
const pattern = (source: string): RegExp => new RegExp(String.raw`\b(?:${source})(?![\p{L}\d])`, 'giu');

const rules: Rule[] = [
  [pattern(`(?:the )?(?:assistant|ai|chatbot) ${said}`), () => ({ author: 'assistant' })],
  [pattern(`I (?:ask|asked|tell|told) ${name}`), (site) => (site ? { site, author: 'self' } : undefined)],
  [pattern(`${name} ${said}`), (site) => (site ? { site, author: 'assistant' } : undefined)],
  [pattern(`(?:site:|(?:on|from|at) )${name}`), (site) => (site ? { site } : undefined)],
  [pattern('what (?:did )?I (?:say|said|write|wrote|ask|asked)'), () => ({ author: 'self' })],
  [pattern('(?:in|from) (?:my|a) notes?'), () => ({ sourceKind: 'note' })],
  [pattern('(?:in|from) (?:my|a) chats?'), () => ({ sourceKind: 'chat' })],
];

const publicSuffix = /^(?:\.\w{2,3})?\.\w+$/;
const namesNoSite =
  /^(?:the|my|a|an|our|this|that|it|me|you|last|next|home|work|app|web|docs|blog|mail|m|en|com|co|org)$/;

/**
 * The remembered site that `typed` names: "wikipedia" gives `wikipedia.org`. A subdomain's name counts only if it
 * `spoke`, as in "Gemini said".
 */
function siteNamed(typed: string, sites: string[], spoke: boolean): string | undefined {
  const label = typed.toLowerCase().replace(/^www\./, '');
  if (namesNoSite.test(label)) return undefined;
  for (const site of sites) {
    if (label.includes('.') && isWithinSite(site, label)) return label;
    const at = `.${site}`.indexOf(`.${label}.`);
    if (at >= 0 && (spoke || publicSuffix.test(site.slice(at + label.length)))) return site.slice(at);
  }
  return undefined;
}

/** Words that say where something was read, or who said it. Only a site that the memory holds is recognised. */
export function findSourcePhrase(text: string, sites: () => string[]): SourceChip | undefined {
  for (const [expression, meaningOf] of rules) {
    for (const { 0: typed, groups } of text.matchAll(expression)) {
      const meaning = meaningOf(
        groups?.name && siteNamed(groups.name, sites(), !/^(?:site:|(?:on|from|at) )/i.test(typed)),
      );
      if (meaning) return { kind: 'source', typed, ...meaning };
    }
  }
  return undefined;
}
