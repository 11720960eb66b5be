import { S3mini, S3ServiceError } from 's3mini';
import type { Bucket } from '../../core/pairing';
import type { SyncStorage } from '../../memory/sync/files';
import { askBucket } from '../../platform/network';

const refusals: Record<string, string> = {
  InvalidAccessKeyId: 'The server does not know this access key.',
  SignatureDoesNotMatch: 'The server refused the secret key. Check it, and the region.',
  AuthorizationHeaderMalformed: 'The server expects another region.',
  RequestTimeTooSkewed: 'The server refuses this device because its clock is wrong.',
  NoSuchBucket: 'There is no bucket at this address.',
};

const keepsOldVersions =
  'The bucket keeps old versions of files, which hold what you have forgotten, and refuses to delete them. Let these keys list and delete versions, and lift any lock on the files.';

const isRefusal = (error: unknown): boolean =>
  error instanceof S3ServiceError && error.status !== 429 && (error.status < 500 || error.status === 501);

/** Deletes old versions first and delete markers last, since deleting a marker brings back the version beneath it. */
async function deleteOldVersions(client: S3mini, prefix: string): Promise<void> {
  const listed = (await client.listObjects('/', prefix, undefined, { versions: true })) ?? [];
  // SeaweedFS goes on calling a file the latest if it was written before versions were switched on, and so has no id.
  const replaced = new Set(
    listed.flatMap(({ Key, IsLatest, VersionId }) => (IsLatest && VersionId !== 'null' ? [Key] : [])),
  );
  const old = listed.filter(
    ({ Key, IsLatest, IsDeleteMarker, VersionId }) =>
      !IsDeleteMarker && (IsLatest === false || (VersionId === 'null' && replaced.has(Key))),
  );
  for (const { Key: key, VersionId: versionId } of [...old, ...listed.filter(({ IsDeleteMarker }) => IsDeleteMarker)])
    if (versionId) await client.deleteObject({ key, versionId });
}

function reasonFor(error: unknown, host: string): string {
  if (!(error instanceof S3ServiceError)) {
    const { name, message } = error as Error;
    if (name === 'TimeoutError') return `${host} did not answer in time.`;
    return name === 'TypeError'
      ? `${host} could not be reached, or hung up.`
      : `${host} is not an S3 server. ${message}`;
  }
  const known = refusals[/<Code>(\w+)</.exec(error.body ?? '')?.[1] ?? ''];
  if (known) return known;
  if (error.status === 401 || error.status === 403)
    return 'The server refused these keys. They must be allowed to list, read, write and delete in the bucket.';
  return `${host} ${error.status >= 500 || error.status === 429 ? 'is not working now' : 'refused the request'} (${error.status}).`;
}

/** Amazon and Backblaze put the region in the address. Most other servers take any. */
function regionOf({ address, region }: Bucket): string {
  return region || (/\bs3[.-]([a-z]{2}(?:-[a-z]+)+-\d+)\./.exec(address)?.[1] ?? 'us-east-1');
}

export function bucketStorage(bucket: Bucket): SyncStorage {
  const client = new S3mini({
    endpoint: bucket.address,
    region: regionOf(bucket),
    accessKeyId: bucket.keyId,
    secretAccessKey: bucket.key,
    fetch: askBucket,
  });
  const explained = <Result>(request: Promise<Result>): Promise<Result> =>
    request.catch((error) => Promise.reject(new Error(reasonFor(error, new URL(bucket.address).host))));
  // An earlier run may have left old versions.
  let [mayHoldOld, isVersioned] = [true, false];
  return {
    async list(prefix) {
      const objects = await explained(client.listObjects('/', prefix));
      if (!objects) throw new Error(refusals.NoSuchBucket);
      return new Map(objects.map(({ Key, Size }) => [Key, Number(Size)]));
    },
    async read(name) {
      const content = await explained(client.getObjectArrayBuffer(name));
      return content ? new Uint8Array(content) : undefined;
    },
    async write(name, bytes) {
      mayHoldOld = true;
      await explained(client.putObject(name, bytes));
    },
    async remove(name) {
      mayHoldOld = true;
      if ((await explained(client.deleteObject(name, { versionInfo: true }))).deleteMarker) isVersioned = true;
    },
    async purge(prefix) {
      if (!mayHoldOld) return;
      // Servers without versions, such as R2 and Garage, refuse to list them. So do narrow keys to a bucket that has none.
      const isRefused = await explained(
        deleteOldVersions(client, prefix).then(
          () => false,
          (error) => isRefusal(error) || Promise.reject(error),
        ),
      );
      if (isRefused && isVersioned) throw new Error(keepsOldVersions);
      mayHoldOld = false;
    },
  };
}
