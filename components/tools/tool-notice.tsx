import type { JSX } from 'preact';
import { isWaiting } from '../../lib/tools/clients';
import { openOptions } from '../options/route';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { useToolClients } from './use-clients';

export function ToolNotice(): JSX.Element | null {
  const waiting = useToolClients().value?.find(isWaiting);
  if (!waiting) return null;
  const decide = (
    <Button look="outlined" onPress={() => openOptions('tools')}>
      Decide
    </Button>
  );
  return (
    <Notice action={decide}>
      The tool “<bdi>{waiting.name}</bdi>” asks to use your memory.
    </Notice>
  );
}
