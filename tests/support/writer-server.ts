import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const piece = (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;
export const done = 'data: [DONE]\n\n';

/** A reply that streams what `reword` makes of the last message. */
export const rewording = (reword) => (response, body) =>
  response.end(piece(reword(JSON.parse(body).messages.at(-1).content)) + done);

/** An OpenAI-compatible server on loopback. `server.reply` answers each completion. */
export async function writerServer() {
  const server = { requests: [], reply: (response) => response.end(done) };
  const http = createServer(async (request, response) => {
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: [{ id: 'sample-model' }] }));
    const body = await text(request);
    server.requests.push({ url: request.url, headers: request.headers, body });
    server.reply(response, body);
  });
  await new Promise((listening) => http.listen(0, '127.0.0.1', listening));
  const close = () => new Promise((closed) => http.close(closed).closeAllConnections());
  return Object.assign(server, { url: `http://127.0.0.1:${http.address().port}/v1`, close });
}
