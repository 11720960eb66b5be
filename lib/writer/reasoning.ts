const [opening, closing] = ['<think>', '</think>'];

export const withReasoning = (reasoning: string, text: string): string =>
  `${opening}\n${reasoning}\n${closing}\n\n${text}`;

/** What follows a model's reasoning, of all that it has written so far. Some chat templates write the opening tag themselves. */
export function withoutReasoning(written: string): string {
  const end = written.lastIndexOf(closing);
  const [text = ''] = written.slice(end < 0 ? 0 : end + closing.length).split(opening);
  const start = text.lastIndexOf('<');
  const isHalfTag = start >= 0 && [opening, closing].some((tag) => tag.startsWith(text.slice(start)));
  return (isHalfTag ? text.slice(0, start) : text).trim();
}
