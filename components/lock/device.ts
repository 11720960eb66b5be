import { fromBase64, toBase64 } from '../../lib/core/bytes/bytes';
import { randomBytes } from '../../lib/core/bytes/key-derivation';

const purpose = { prf: { eval: { first: new TextEncoder().encode('throughline lock') } } };

function declined(): never {
  throw new Error('The device was not used: it was cancelled, or has no fingerprint, face or PIN set up.');
}

/** A secret that the authenticator computes only once it has recognised the user. */
export async function deviceSecret(credential: string): Promise<string> {
  const allowCredentials = [{ type: 'public-key', id: fromBase64(credential) } as const];
  const publicKey = {
    challenge: randomBytes(32),
    allowCredentials,
    userVerification: 'required',
    extensions: purpose,
  } as const;
  const answer = (await navigator.credentials.get({ publicKey }).catch(declined)) as PublicKeyCredential;
  const secret = answer.getClientExtensionResults().prf?.results?.first;
  if (!secret)
    throw new Error('This device can recognise you, but cannot keep a secret for Throughline (WebAuthn PRF).');
  return toBase64(new Uint8Array(secret as ArrayBuffer));
}

export async function enrolDevice(): Promise<{ credential: string; secret: string }> {
  const publicKey: PublicKeyCredentialCreationOptions = {
    rp: { name: 'Throughline' },
    user: { id: randomBytes(16), name: 'Throughline', displayName: 'Throughline' },
    challenge: randomBytes(32),
    pubKeyCredParams: [-7, -257].map((alg) => ({ type: 'public-key', alg })),
    authenticatorSelection: { userVerification: 'required' },
    extensions: purpose,
  };
  const made = (await navigator.credentials.create({ publicKey }).catch(declined)) as PublicKeyCredential;
  const credential = toBase64(new Uint8Array(made.rawId));
  return { credential, secret: await deviceSecret(credential) };
}
