import type { SyncTrouble } from '../../memory/sync/round';

export const sendsNothing =
  'This device sends nothing until it has once read all that is there. If the other is gone for good, remove it below.';

/** A sentence for the user. `name` is that of the device whose files they are. */
export function troubleText({ fault, files }: SyncTrouble, name = 'another device'): string {
  const [some, is, it] = files === 1 ? ['1 file', 'is', 'it'] : [`${files} files`, 'are', 'them'];
  switch (fault) {
    case 'missing':
      return `${some} from ${name} ${is} missing, or still on the way. That device sends ${it} again when it next syncs.`;
    case 'altered':
      return `${some} from ${name} ${is} damaged or altered, and ${is} ignored. That device sends ${it} again when it next syncs.`;
    case 'newer':
      return `${some} from ${name} ${is} from a newer Throughline. Update the extension on this device.`;
    case 'mended':
      return `The storage had lost or altered ${some} from this device, which has sent ${it} again.`;
  }
}
