import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { S3mini } from 's3mini';
import { expect, test } from '../harness';
import { join, openSync, pairingCode, syncNow, textsOf } from '../harness/sync';

const server = new URL(process.env.THROUGHLINE_S3);

/** Stands between the browsers and the real server, to count and to cut. */
async function relay() {
  const line = { fault: undefined, versionsAnswer: undefined, uploaded: 0, pages: 0 };
  const proxy = createServer((asked, answer) => {
    const { method, url, headers } = asked;
    if (line.fault === 'outage') return asked.socket.destroy();
    if (line.fault === 'busy') return answer.writeHead(503).end();
    if (line.versionsAnswer && url.includes('versions')) return answer.writeHead(line.versionsAnswer).end();
    if (method === 'PUT') line.uploaded += Number(headers['content-length']);
    if (url.includes('continuation-token')) line.pages++;
    const onward = request({ host: server.hostname, port: server.port, method, path: url, headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    ).on('error', () => asked.socket.destroy());
    if (line.fault === 'cut' && method === 'PUT')
      asked.once('data', (bytes) => onward.write(bytes.subarray(0, 40), () => onward.destroy()));
    else asked.pipe(onward);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return { line, origin: `http://127.0.0.1:${proxy.address().port}`, close: () => proxy.close() };
}

async function newBucket() {
  const name = randomUUID();
  const bucket = new S3mini({
    endpoint: `${server.origin}/${name}`,
    region: 'us-east-1',
    accessKeyId: server.username,
    secretAccessKey: server.password,
  });
  await bucket.createBucket();
  return { name, bucket };
}

test('two profiles share one memory through a real S3 server, whatever it does to them', async ({ launch }) => {
  const { name, bucket } = await newBucket();
  const names = async () => (await bucket.listObjects()).map(({ Key }) => Key);
  const { line, origin, close } = await relay();
  const [desk, travel] = [await launch(), await launch()];
  const [onDesk, onTravel] = [await openSync(desk), await openSync(travel)];
  const notes = ['The spare key is under the blue pot.'];
  await desk.saveNote(notes[0]);
  async function noteAndSync(text) {
    const before = await names();
    notes.push(text);
    await desk.saveNote(text);
    await desk.engine.sources.drainInbox();
    await syncNow(desk, onDesk);
    return (await names()).filter((each) => !before.includes(each));
  }

  await test.step('wrong keys and a wrong bucket are named, and pair nothing', async () => {
    await onDesk.getByLabel('An S3 bucket').check();
    await onDesk.getByLabel('Name of this device').fill('Desk');
    for (const [address, keyId, key, message] of [
      [name, 'nobody', server.password, 'does not know this access key'],
      [name, server.username, 'wrong', 'refused the secret key'],
      ['elsewhere', server.username, server.password, 'no bucket at this address'],
      [name, server.username, ` ${server.password} `],
    ]) {
      await onDesk.getByLabel('Address of the bucket').fill(`${origin}/${address}/`);
      await onDesk.getByLabel('Access key id').fill(keyId);
      await onDesk.getByLabel('Secret key').fill(key);
      await onDesk.getByRole('button', { name: 'Start syncing' }).click();
      if (message) await expect(onDesk.getByRole('alert')).toContainText(message);
    }
    await syncNow(desk, onDesk);
  });

  await test.step('one code pairs, though the files lie beyond the listing’s first page', async () => {
    const [first] = await names();
    const fillers = Array.from({ length: 1_000 }, (_, at) => `${first.slice(0, 8)}-${at}`);
    for (let at = 0; at < fillers.length; at += 50)
      await Promise.all(fillers.slice(at, at + 50).map((filler) => bucket.putObject(filler, 'x')));
    await join(onTravel, await pairingCode(onDesk), 'Travel');
    await expect.poll(() => textsOf(travel)).toEqual(notes);
    expect(line.pages).toBeGreaterThan(0);
    await expect.poll(() => travel.engine.work.status()).toMatchObject({ embedded: 1, model: { state: 'idle' } });
    await expect(onTravel.getByRole('listitem').filter({ hasText: 'Desk' })).toContainText('Synced');
    await bucket.deleteObjects(fillers);
  });

  await test.step('one more note uploads about its own size', async () => {
    line.uploaded = 0;
    await noteAndSync('The boiler is serviced each October.');
    expect(line.uploaded).toBeGreaterThan(384);
    expect(line.uploaded).toBeLessThan(2_000);
  });

  await test.step('an outage and an interrupted upload lose nothing', async () => {
    for (const [fault, message] of [
      ['outage', 'could not be reached'],
      ['busy', 'is not working now (503)'],
      ['cut', 'hung up'],
    ]) {
      line.fault = fault;
      await noteAndSync(`A note from the time of “${fault}”.`);
      await expect(onDesk.getByRole('alert')).toContainText(message);
    }
    line.fault = undefined;
    await syncNow(desk, onDesk);
    await expect(onDesk.getByRole('alert')).toHaveCount(0);
    await syncNow(travel, onTravel);
    expect(await textsOf(travel)).toEqual(notes.toSorted());
  });

  await test.step('a missing and an altered file are named, and sent again', async () => {
    // Until both files are damaged, the other profile must not sync by itself.
    await travel.control.evaluate(() => chrome.offscreen.closeDocument());
    const [missing] = await noteAndSync('The tide turns at four.');
    const [altered] = await noteAndSync('Seed potatoes go in at Easter.');
    await desk.control.evaluate(() => chrome.offscreen.closeDocument());
    await bucket.deleteObject(missing);
    await bucket.putObject(altered, new Uint8Array(await bucket.getObjectArrayBuffer(altered)).reverse());
    await syncNow(travel, onTravel);
    await expect(onTravel.getByRole('alert')).toContainText([
      /from Desk is damaged or altered/,
      /from Desk is missing/,
    ]);
    await syncNow(desk, onDesk);
    await expect(onDesk.getByRole('alert')).toContainText('lost or altered 2 files from this device');
    await syncNow(travel, onTravel);
    await expect(onTravel.getByRole('alert')).toHaveCount(0);
    expect(await textsOf(travel)).toEqual(notes.toSorted());
  });

  for (const each of await names()) {
    expect(each).toMatch(/^[0-9a-f]{40}$/);
    expect(await bucket.getObject(each)).not.toMatch(/spare key|Desk|throughline/);
  }
  close();
});

test('what is forgotten leaves a bucket that keeps versions', async ({ app }) => {
  const { name, bucket } = await newBucket();
  const { line, origin, close } = await relay();
  const versions = () => bucket.listObjects('/', '', undefined, { versions: true });
  const old = async () => (await versions()).filter(({ IsLatest, IsDeleteMarker }) => !IsLatest || IsDeleteMarker);
  const page = await openSync(app);
  async function noteAndForget() {
    await app.saveNote('The spare key is under the blue pot.');
    await app.engine.sources.drainInbox();
    await syncNow(app, page);
    await app.engine.forgetting.listed({});
    await syncNow(app, page);
  }

  await test.step('a server that knows no versions is no fault', async () => {
    line.versionsAnswer = 501;
    await app.engine.sync.start('Desk', {
      bucket: { address: `${origin}/${name}`, region: '', keyId: server.username, key: server.password },
    });
    await noteAndForget();
    expect((await app.engine.sync.status()).failure).toBeUndefined();
  });

  await test.step('keys that may not delete versions are named', async () => {
    await bucket.setBucketVersioning('Enabled');
    for (const text of ['first', 'second']) await bucket.putObject('not-ours', text);
    line.versionsAnswer = 403;
    await noteAndForget();
    await expect(page.getByRole('alert')).toContainText('The bucket keeps old versions');
    expect((await old()).length).toBeGreaterThan(2);
  });

  await test.step('old versions go, those from earlier too, and others’ files keep theirs', async () => {
    line.versionsAnswer = undefined;
    await noteAndForget();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await old()).toMatchObject([{ Key: 'not-ours' }]);
    const ours = (await versions()).map(({ Key }) => Key).filter((key) => key !== 'not-ours');
    expect(ours).toEqual([...new Set(ours)]);
    await app.engine.sync.stop({ erased: true });
    expect(await versions()).toMatchObject([{ Key: 'not-ours' }, { Key: 'not-ours' }]);
  });
  close();
});
