/** An OpenAI-compatible server. `url` is what precedes `/chat/completions`. */
export type Endpoint = { kind: 'endpoint'; url: string; model: string; key: string };
export type WriterChoice = { kind: 'none' } | { kind: 'browser' } | Endpoint;

/** Takes a server's address as people copy it: bare, with `/v1`, or with the whole path. */
export function parseEndpointUrl(typed: string): string {
  const trimmed = typed.trim();
  const bare = /^[a-z][a-z\d+.-]*:\/\//i.test(trimmed) ? undefined : `http://${trimmed}`;
  if (!URL.canParse(bare ?? trimmed) || /\s/.test(trimmed))
    throw new Error(`“${trimmed}” is not an address. It looks like http://localhost:11434/v1.`);
  const url = new URL(bare ?? trimmed);
  if (!/^https?:$/.test(url.protocol)) throw new Error('The address must begin with http:// or https://.');
  if (url.username || url.password) throw new Error('Put the key in its own field, not in the address.');
  if (bare && !url.port && !isOnThisMachine(url.href)) url.protocol = 'https:';
  return url.origin + (url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '') || '/v1');
}

export function isOnThisMachine(url: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** Identifies who receives the writer's prompts. A grant for one receiver does not apply to another. */
export const receiverOf = (choice: WriterChoice): string =>
  choice.kind === 'endpoint' ? new URL(choice.url).origin : choice.kind;
