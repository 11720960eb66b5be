import type { JSX } from 'preact';
import { send } from '../../lib/protocol/send';
import { AddForm } from '../parts/add-form';

async function erase(typed: string): Promise<void> {
  if (typed.trim().toLowerCase() !== 'erase') throw new Error('Type the word “erase” to confirm.');
  await send('eraseEverything', {});
}

export function Erase(): JSX.Element {
  return <AddForm label="Type erase to confirm" placeholder="Type erase to confirm" verb="Erase" onAdd={erase} />;
}
