// The linter lets no other module make a request.

const hub = 'https://huggingface.co';
const stallMs = 60_000;

/** One of the extension's own files. */
export async function readBundled(path: `/${string}`): Promise<ArrayBuffer> {
  return (await fetch(path)).arrayBuffer();
}

export async function readCharacterMap(name: string): Promise<Uint8Array> {
  return new Uint8Array(await readBundled(`/cmaps/${name}`));
}

/** The file that this tab shows, from the browser's cache. Only the user's click may set `mayDownload`. */
export async function readShownFile(mayDownload: boolean): Promise<Blob | undefined> {
  const cache = mayDownload ? 'force-cache' : 'only-if-cached';
  const read = fetch(location.href, { cache, mode: 'same-origin' });
  return read.then((response) => (response.ok ? response.blob() : undefined)).catch(() => undefined);
}

/** The bytes of a file on the hub, asked for without cookies or referrer. Only the user's click may lead here. */
export async function* download(path: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const name = path.split('/').at(-1);
  const hangUp = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => hangUp.abort(), stallMs);
  const failure = (cause: string): Error =>
    new Error(`The download of ${name} ${hangUp.signal.aborted ? `stalled for ${stallMs / 1000} seconds` : cause}.`);
  let watchdog = watch();
  try {
    const response = await fetch(`${hub}/${path}`, {
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
      signal: AbortSignal.any([signal, hangUp.signal]),
    }).catch(() => Promise.reject(failure('could not start: huggingface.co is out of reach')));
    if (!response.ok || !response.body) throw failure(`was refused: huggingface.co answered ${response.status}`);
    try {
      for await (const chunk of response.body) {
        clearTimeout(watchdog);
        watchdog = watch();
        yield chunk;
      }
    } catch {
      throw failure('was cut off');
    }
  } finally {
    clearTimeout(watchdog);
    hangUp.abort();
  }
}

/** A request to the server that the user entered as their writer. A redirect could lead off this machine, so it fails. */
export function askServer(url: string, key: string, body: object | undefined, signal: AbortSignal): Promise<Response> {
  return fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { ...(body && { 'content-type': 'application/json' }), ...(key && { authorization: `Bearer ${key}` }) },
    body: body && JSON.stringify(body),
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    redirect: 'error',
    signal,
  });
}

/** A signed request to the bucket that the user entered for sync. */
export function askBucket(url: RequestInfo | URL, request?: RequestInit): Promise<Response> {
  return fetch(url, {
    ...request,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    redirect: 'error',
    signal: AbortSignal.timeout(request?.method === 'GET' && String(url).includes('?') ? stallMs : 5 * stallMs),
  });
}
