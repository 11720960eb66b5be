import type { JSX } from 'preact';
import { isOnThisMachine, type WriterChoice } from '../../lib/writer/choice';

export function RemoteWarning({ choice }: { choice: WriterChoice }): JSX.Element | undefined {
  if (choice.kind !== 'endpoint' || isOnThisMachine(choice.url)) return undefined;
  const { host, protocol } = new URL(choice.url);
  return (
    <p class="notice warning">
      {host} is not on this machine. What the writer is given goes there{protocol === 'http:' && ', unencrypted'}.
    </p>
  );
}
