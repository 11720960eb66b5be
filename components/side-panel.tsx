import type { JSX } from 'preact';
import './base.css';
import './recall/recall.css';
import { openOptions } from './options/route';
import { Button } from './parts/button';
import { Empty } from './parts/messages';
import { Recall } from './recall/recall';
import { settings } from './state/settings';

export function SidePanel(): JSX.Element {
  if (settings.value.agreed) return <Recall />;
  const start = (
    <Button look="primary" onPress={() => openOptions('welcome')}>
      Get started
    </Button>
  );
  return (
    <main>
      <h1 class="unseen">Throughline</h1>
      <Empty title="Your memory is off" action={start}>
        Throughline remembers nothing until you have seen what it keeps, and agreed.
      </Empty>
    </main>
  );
}
