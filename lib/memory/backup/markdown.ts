import type { Fact } from '../../core/fact';
import { spelledOut } from '../../core/fact-labels';
import type { Source, Turn } from '../../core/source';
import { visibleLines } from '../../core/text/visible-lines';

const longestName = 60;
const folders: Record<Source['kind'], string> = {
  page: 'Pages',
  selection: 'Pages',
  link: 'Links',
  document: 'Documents',
  chat: 'Chats',
  note: 'Notes',
};

const dayOf = (at: number): string => new Date(at).toLocaleDateString('sv');

/** Escapes Markdown and HTML, so that a viewer shows captured text literally and loads, links and runs nothing. */
const escaped = (text: string): string =>
  visibleLines(text)
    .map((line) => line.replace(/[\\`*_[\]<>&|~$]/g, '\\$&').replace(/^(\s*)([#=]|-(?=-*\s*$))/, '$1\\$2'))
    .join('\n');
const oneLine = (text: string): string => escaped(text.replace(/\s+/g, ' ').trim());

function headingOf({ author, speaker, page, at }: Turn, { kind }: Source): string {
  if (page) return `## Page ${page}\n\n`;
  const name = author === 'self' ? 'You' : (speaker ?? (author === 'assistant' ? 'Assistant' : 'Someone else'));
  return kind === 'chat' ? `## ${oneLine(name)}, ${dayOf(at)}\n\n` : '';
}

export function markdownOf(source: Source): string {
  const { title, kind, url, capturedAt, shortened, pins, turns, earlier = [] } = source;
  const written = (turn: Turn): string => headingOf(turn, source) + escaped(turn.text);
  const about = [
    `Saved ${dayOf(capturedAt)}`,
    url && `from <${url.replace(/[<>\s]/g, encodeURIComponent)}>`,
    shortened && '(shortened)',
  ];
  return `${[
    `# ${oneLine(title) || folders[kind].slice(0, -1)}`,
    about.filter(Boolean).join(' '),
    ...pins.map(({ quote }) => `> Pinned: ${oneLine(quote)}`),
    ...turns.map(written),
    ...earlier.flatMap((version) => [
      `# Earlier version, replaced ${dayOf(version.at)}`,
      ...version.turns.map(written),
    ]),
  ].join('\n\n')}\n`;
}

/** A path that is valid on every system, and made unique by part of the digest. */
export function pathOf({ kind, title, turns, capturedAt, digest }: Source): string {
  const words = (title.trim() || (turns[0]?.text ?? '')).slice(0, 400).replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  return `${folders[kind]}/${dayOf(capturedAt)} ${[...words].slice(0, longestName).join('').trim()} ${digest.replace(/[^\da-z]/gi, '').slice(0, 10)}.md`;
}

export function profileMarkdown(facts: Fact[]): string {
  const section = (heading: string, status: Fact['status']): string[] => {
    const lines = facts
      .filter((fact) => fact.status === status)
      .map(
        (fact) =>
          `- ${oneLine(spelledOut(fact))} (since ${dayOf(fact.from)}${fact.to ? `, until ${dayOf(fact.to)}` : ''})`,
      );
    return lines.length > 0 ? [heading, lines.join('\n')] : [];
  };
  return `${['# About me', ...section('## Now', 'current'), ...section('## Earlier', 'past'), ...section('## Not confirmed', 'doubtful')].join('\n\n')}\n`;
}
