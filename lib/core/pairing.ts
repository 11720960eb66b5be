import * as v from 'valibot';
import { concatBytes, fromBase64, toBase64, toBase64Url } from './bytes/bytes';
import { randomBytes } from './bytes/key-derivation';
import { hashOf } from './text/hash';

const filled = (what: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.trim(), v.nonEmpty(`Enter ${what}.`), v.maxLength(500, `That is too long for ${what}.`));

const Address = v.pipe(
  filled('the bucket’s address'),
  v.transform((typed) => (/^[a-z][a-z\d]*:\/\//i.test(typed) ? typed : `https://${typed}`).replace(/\/+$/, '')),
  v.regex(
    /^https?:/i,
    'The bucket’s address must begin with https://. An s3:// name does not say where the server is.',
  ),
  v.url('The bucket’s address is not a web address.'),
  v.regex(
    /^[^/]+\/\/[^/@?#]+(\/[^/?#]+)?$/,
    'The bucket’s address must end with the server, or with the bucket’s name.',
  ),
);

export const Bucket = v.object({
  address: Address,
  region: v.pipe(v.string(), v.trim(), v.regex(/^[\w-]{0,60}$/, 'A region has only letters, digits and hyphens.')),
  keyId: v.pipe(
    filled('the access key’s id'),
    v.regex(/^[!-~]*$/, 'The access key’s id has a space or an odd sign in it.'),
  ),
  key: filled('the secret key'),
});
export type Bucket = v.InferOutput<typeof Bucket>;

/** All that a device needs to join. Without a bucket, the user picks the folder on each device. */
export type Pairing = { secret: string; bucket?: Bucket };

const opening = 'TL1-';
const secretLength = 32;
const longestCode = 5_000;

export const newSecret = (): string => toBase64(randomBytes(secretLength));

const checkOf = (body: string): string => (hashOf(body) >>> 0).toString(16).padStart(8, '0');

export function pairingCodeOf({ secret, bucket }: Pairing): string {
  const place = bucket ? JSON.stringify([bucket.address, bucket.region, bucket.keyId, bucket.key]) : '';
  const body = toBase64Url(concatBytes(fromBase64(secret), new TextEncoder().encode(place)));
  return `${opening}${body}${checkOf(body)}`;
}

/** A code may have been wrapped, quoted or given typographic dashes on its way. */
export function pairingIn(typed: string): Pairing {
  const code = typed
    .slice(0, longestCode)
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[^\w-]/g, '');
  if (!code.startsWith(opening))
    throw new Error(
      /^TL\d+-/.test(code)
        ? 'This code comes from a newer Throughline. Update the extension on this device.'
        : `That is not a pairing code. A code begins with ${opening}`,
    );
  const body = code.slice(opening.length, -8);
  if (body.length < (secretLength * 4) / 3 || checkOf(body) !== code.slice(-8))
    throw new Error('The code is incomplete or has a mistake in it. Copy it again.');
  const bytes = fromBase64(body.replaceAll('-', '+').replaceAll('_', '/'));
  const secret = toBase64(bytes.subarray(0, secretLength));
  if (bytes.length === secretLength) return { secret };
  const [address, region, keyId, key] = JSON.parse(new TextDecoder().decode(bytes.subarray(secretLength)));
  return { secret, bucket: v.parse(Bucket, { address, region, keyId, key }) };
}

export const folderNotAllowed = 'The browser needs your yes again before the folder can be used.';
