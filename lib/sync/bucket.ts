import { S3mini, S3ServiceError } from 's3mini';
import type { Place } from '../memory/sync/files';
import type { Bucket } from '../memory/sync/pairing';
import { askBucket } from '../network';

const refusals: Record<string, string> = {
  InvalidAccessKeyId: 'The server does not know this access key.',
  SignatureDoesNotMatch: 'The server refused the secret key. Check it, and the region.',
  AuthorizationHeaderMalformed: 'The server expects another region.',
  RequestTimeTooSkewed: 'The server refuses this device because its clock is wrong.',
  NoSuchBucket: 'There is no bucket at this address.',
};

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

export function bucketPlace(bucket: Bucket): Place {
  const client = new S3mini({
    endpoint: bucket.address,
    region: regionOf(bucket),
    accessKeyId: bucket.keyId,
    secretAccessKey: bucket.key,
    fetch: askBucket,
  });
  const explained = <Result>(request: Promise<Result>): Promise<Result> =>
    request.catch((error) => Promise.reject(new Error(reasonFor(error, new URL(bucket.address).host))));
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
    write: async (name, bytes) => void (await explained(client.putObject(name, bytes))),
    remove: async (name) => void (await explained(client.deleteObject(name))),
  };
}
