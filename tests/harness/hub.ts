import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import type { Model } from '../../lib/core/model-catalogue';

export type Hub = {
  /** For the browser: they lead the hub's two host names here, and leave every other host unreachable. */
  args: string[];
  requests: IncomingMessage[];
  /** Replace it to make the hub misbehave. */
  send(response: ServerResponse, bytes: Buffer): unknown;
  close(): void;
};

const fileHost = 'files.hf.co';

/** Serves the copy of `model` in `folder` as huggingface.co does: each file through a redirect to another host. */
export async function serveHub(model: Model, folder: string): Promise<Hub> {
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], { algorithm: 'sha256' });
  const prefix = `/${model.repository}/resolve/${model.revision}`;
  const server = createServer({ key, cert }, async (request, response) => {
    const { url = '', headers } = request;
    hub.requests.push(request);
    if (headers.host === fileHost) hub.send(response, await readFile(join(folder, url)));
    else if (!url.startsWith(prefix)) response.writeHead(404).end();
    else response.writeHead(302, { location: `https://${fileHost}${url.slice(prefix.length)}` }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const here = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const hub: Hub = {
    args: [
      `--host-resolver-rules=MAP huggingface.co ${here}, MAP ${fileHost} ${here}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--ignore-certificate-errors',
    ],
    requests: [],
    send: (response, bytes) => response.end(bytes),
    close: () => server.close().closeAllConnections(),
  };
  return hub;
}
