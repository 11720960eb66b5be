import { useEffect, useRef, useState } from 'preact/hooks';
import type { Item } from '../../lib/core/item';
import { writer } from '../../lib/core/sharing/policy';
import type { Released } from '../../lib/core/sharing/release';
import type { WriterChoice } from '../../lib/writer/choice';
import type { WriterTask } from '../../lib/writer/prompts';
import { runWriter } from '../../lib/writer/write';
import { engine } from '../state/engine';
import { type Live, useLive } from '../state/live';
import { watchSharing } from '../state/sharing';
import { reasonOf } from '../wording/phrases';

export type Writing = Released & { stage: 'asking' | 'writing' | 'done' | 'stopped'; text: string; failure?: string };

export function useWriter(): Live<undefined, WriterChoice> {
  return useLive(undefined, () => engine.writer.choice(), watchSharing);
}

/** One run of the writer at a time. It stops when its view goes away. */
export function useWriting(
  task: WriterTask,
  items: Item[],
): { writing?: Writing; start(anyway?: string[]): Promise<void>; stop(): void } {
  const [writing, setWriting] = useState<Writing>();
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);

  async function start(anyway?: string[]): Promise<void> {
    run.current?.abort();
    const own = new AbortController();
    run.current = own;
    const released = await engine.sharing.release({
      id: crypto.randomUUID(),
      destination: writer,
      way: 'writer',
      items,
      anyway,
    });
    let text = '';
    const show = (stage: Writing['stage'], failure?: string): void => {
      if (run.current === own) setWriting({ ...released, stage, text, failure });
    };
    if (Object.values(released.withheld).some(({ reason }) => reason === 'unasked')) return show('asking');
    if (released.sent.length === 0) return show('stopped');
    show('writing');
    try {
      for await (text of runWriter(await engine.writer.choice(), task, released.sent, own.signal)) show('writing');
      show('done');
    } catch (error) {
      show('stopped', own.signal.aborted ? undefined : reasonOf(error));
    }
  }

  return { writing, start, stop: () => run.current?.abort() };
}
