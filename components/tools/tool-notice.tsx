import type { JSX } from 'preact';
import { isWaiting } from '../../lib/core/tools/tool-client';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { openOptions } from '../state/options-route';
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
