import { endOf, type SecretSpan } from './spans';

// A key whose end was cut off is still a key, so the body is recognised by its shape and the footer is optional.
const privateKey =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\s>"',]|\\{1,2}[nr]|\+(?=\s)){0,80}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,120}|[A-Za-z\d+/=]{16,}|[A-Za-z\d+/=]{1,15}(?=(?:[\s>"',]|\\{1,2}[nr]|\+(?=\s)){0,80}(?:-----END|=)))){1,2000}(?:(?:[\s>"',]|\\{1,2}[nr]|\+(?=\s)){0,80}-----END [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)?/g;

const puttyKey = /(?<=\bPrivate-Lines: \d{1,3}\n)[A-Za-z\d+/=]+(?:\n[A-Za-z\d+/=]+(?=\n|$)){0,200}/g;
/** A PEM block in Base64 once more, as Kubernetes and CI settings hold it. The group is "PRIVATE" at each of three offsets. */
const encodedKey = /\bLS0tLS1CRUdJTi[A-Za-z\d]{0,20}(?:UFJJVkFU|BSSVZBVE|QUklWQVRF)[A-Za-z\d+/]+=*/g;

const webKeyPart = /(?<="(?:[dpqk]|d[pq]|qi)": ?")[\w-]{20,}/g;

export function privateKeys(text: string): SecretSpan[] {
  return [privateKey, puttyKey, encodedKey, ...(text.includes('"kty"') ? [webKeyPart] : [])].flatMap((pattern) =>
    [...text.matchAll(pattern)].map((match) => endOf(match)),
  );
}
