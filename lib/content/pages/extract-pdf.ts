import { captureLimits } from '../../core/capture-limits';
import { UnreadableError } from '../../core/unreadable';
import { readPdf } from '../../documents/pdf';
import { readShownFile } from '../../platform/network';
import type { Extracted } from '../../protocol/extracted';
import { send } from '../../protocol/send';

const largestPdf = 200 * 2 ** 20;

async function characterMap(name: string): Promise<Uint8Array> {
  return Uint8Array.from(await send('characterMap', { name }));
}

function fileName(): string {
  const name = location.pathname.split('/').findLast(Boolean) ?? location.host;
  return (new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '').slice(
    0,
    captureLimits.titleLength,
  );
}

async function bytesOf(mayDownload: boolean): Promise<Uint8Array> {
  const file = await readShownFile(mayDownload);
  if (file?.type !== 'application/pdf' && (await file?.slice(0, 5).text()) !== '%PDF-')
    throw new UnreadableError(mayDownload ? 'pdf-refused' : 'pdf-not-kept');
  if (!file || file.size > largestPdf) throw new UnreadableError('pdf-too-large');
  return new Uint8Array(await file.arrayBuffer());
}

/** Reads the PDF that this tab shows. It is parsed here, in the site's own process, where it can reach nothing else. */
export async function extractPdf(mayDownload: boolean): Promise<Extracted> {
  try {
    const { title, ...text } = await readPdf(await bytesOf(mayDownload), characterMap);
    return { title: title || fileName(), ...text };
  } catch (error) {
    if (error instanceof UnreadableError) return { unreadable: error.reason };
    throw error;
  }
}
