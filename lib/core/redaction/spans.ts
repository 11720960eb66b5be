/** Where a secret lies in a text. */
export type SecretSpan = { start: number; end: number };

export const redactionMark = '[redacted]';

/** What a sticky `pattern` matches at exactly this place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The span of `part`, with which `match` ends. */
export function endOf(match: RegExpExecArray, part: string = match[0]): SecretSpan {
  const end = match.index + match[0].length;
  return { start: end - part.length, end };
}

/** In order, with those that overlap or touch made one. */
export function joinedSpans(spans: SecretSpan[]): SecretSpan[] {
  const result: SecretSpan[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

export function replaceSpans(text: string, spans: SecretSpan[], mark: string): string {
  const all = joinedSpans(spans);
  const kept = all.map(({ start }, at) => text.slice(all[at - 1]?.end ?? 0, start));
  return [...kept, text.slice(all.at(-1)?.end ?? 0)].join(mark);
}

export type TextLine = { start: number; text: string };

/** The line that begins at `start`, and those after it. */
export function* linesFrom(text: string, start: number): Generator<TextLine> {
  for (let at = start; at <= text.length; ) {
    const end = text.indexOf('\n', at);
    const line = text.slice(at, end < 0 ? text.length : end);
    yield { start: at, text: line };
    at += line.length + 1;
  }
}

/** A pattern for any of these words. Commas part them, since some hold spaces. */
export const anyOf = (list: string): string => `(?:${list.trim().split(/,\s+/).join('|')})`;

export const wordSet = (list: string): Set<string> => new Set(list.trim().split(/\s+/));
