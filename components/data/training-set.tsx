import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Grant, personal, writer } from '../../lib/core/sharing/policy';
import type { TrainingTally } from '../../lib/protocol/engine/types';
import { isOnThisMachine, type WriterChoice } from '../../lib/writer/choice';
import { type VariedExamples, varyExamples } from '../../lib/writer/training/vary';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { Progress } from '../parts/progress';
import { GrantQuestion, GrantTicks } from '../sharing/grant';
import { engine } from '../state/engine';
import { useSharingRules } from '../state/sharing';
import { counted, reasonOf } from '../wording/phrases';
import { sensitivityNames } from '../wording/sharing';
import { RemoteWarning } from '../writer/remote-warning';
import { useWriter } from '../writer/use-writing';
import { saveFile } from './save-file';

/** These outlive the screen, so that an export goes on while the user looks at another. */
const running = signal<{ stop: AbortController; varied?: number } | undefined>(undefined);
const outcome = signal<{ text: string; failed?: boolean } | undefined>(undefined);

const cancelled = new Error('Cancelled. Nothing was saved.');

function summaryOf(
  { supervised, pairs, varied, withdrawn }: TrainingTally,
  unsupported: number,
  byWriter?: VariedExamples,
): string {
  const { refused = 0, withheld = 0, failure } = byWriter ?? {};
  const sentences = [
    `Saved ${counted(supervised, 'example')} and ${counted(pairs, 'preference pair')}.`,
    `Dropped ${unsupported.toLocaleString()} that the evidence did not support.`,
    withdrawn > 0 && `Left out ${withdrawn.toLocaleString()} that you forgot or marked meanwhile.`,
    pairs === 0 &&
      'Pairs come from suggestions that you insert or untick, and from facts that change or that you correct.',
    byWriter && `The writer varied ${counted(varied, 'example')}.`,
    refused > 0 && `${counted(refused, 'wording')} of its own failed the check.`,
    withheld > 0 && `Its own rules kept ${counted(withheld, 'example')} from it.`,
    failure && `${failure} The rest keep their plain wording.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

async function exportSet(grant: Grant, choice: WriterChoice | undefined): Promise<void> {
  if (running.value) return;
  const stop = new AbortController();
  [running.value, outcome.value] = [{ stop }, undefined];
  try {
    const { examples, unsupported } = await engine.training.examples(grant);
    const show = (varied: number): void => {
      running.value = { stop, varied };
    };
    const byWriter = choice && (await varyExamples(examples, choice, engine, stop.signal, show));
    if (stop.signal.reason === cancelled) throw cancelled;
    running.value = { stop };
    const request = { id: crypto.randomUUID(), grant, examples: byWriter?.examples ?? examples };
    const { file, ...tally } = await engine.training.export(request);
    saveFile(file, 'training', 'zip');
    outcome.value = { text: summaryOf(tally, unsupported, byWriter) };
  } catch (error) {
    outcome.value = { text: reasonOf(error), failed: true };
  } finally {
    running.value = undefined;
  }
}

function Varying(): JSX.Element | undefined {
  const { stop, varied } = running.value ?? {};
  if (!stop || varied === undefined) return undefined;
  return (
    <div class="box">
      <Progress label="The writer is varying the wording" done={varied}>
        <Button onPress={() => stop.abort()}>Save now</Button>
        <Button onPress={() => stop.abort(cancelled)}>Cancel</Button>
      </Progress>
    </div>
  );
}

export function TrainingSet(): JSX.Element {
  const [{ value: rules }, { value: choice }] = [useSharingRules(), useWriter()];
  const grant = useSignal<Grant>({ spaces: [personal], kinds: [] });
  const wanted = useSignal<boolean | undefined>(undefined);
  const chosen = choice?.kind === 'none' ? undefined : choice;
  const varies = wanted.value ?? (chosen?.kind !== 'endpoint' || isOnThisMachine(chosen.url));
  const guarded = grant.value.kinds.filter((kind) => rules?.guarded?.includes(kind));
  return (
    <section aria-label="Training set">
      <h2>Training set</h2>
      <p class="muted">
        Examples from your memory, to tune a small language model that can then be your writer. The file is not
        encrypted, and a tuned model cannot forget: what you forget here later stays in both.
      </p>
      <GrantTicks spaces={rules?.spaces ?? []} grant={grant.value} onChange={(changed) => (grant.value = changed)} />
      {guarded.length > 0 && (
        <Notice>
          What asks for your passphrase stays out: {guarded.map((kind) => sensitivityNames[kind]).join(', ')}.
        </Notice>
      )}
      {chosen && (
        <label>
          <input type="checkbox" checked={varies} onChange={() => (wanted.value = !varies)} /> Let the writer vary the
          wording
        </label>
      )}
      {chosen && varies && <RemoteWarning choice={chosen} />}
      {chosen && varies && rules && !rules.grants[writer] && <GrantQuestion destination={writer} />}
      <div class="row wrap">
        <Button look="outlined" onPress={() => exportSet(grant.value, varies ? chosen : undefined)}>
          Export a training set
        </Button>
        <small>What is marked “Never share” stays out.</small>
      </div>
      <Varying />
      <div aria-live="polite">
        {outcome.value && <Notice warning={outcome.value.failed}>{outcome.value.text}</Notice>}
      </div>
    </section>
  );
}
