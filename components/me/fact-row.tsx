import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Claim, type Fact, self } from '../../lib/core/fact';
import { labelOf, spelledOut } from '../../lib/core/fact-labels';
import { Button, IconButton } from '../parts/button';
import { FactMarkControls } from '../sharing/mark-controls';
import { datesOf, shortDate } from '../wording/dates';
import { correct } from './correcting';
import { EvidenceList } from './evidence';
import { FactForm } from './fact-form';

function remarksOn({ status, to, due, sensitive, subject }: Fact): string[] {
  return [
    status === 'doubtful' && subject !== self && `Your ${subject}`,
    to !== undefined && `Until ${shortDate(to).replace(/^(?:Today|Yesterday)$/, (day) => day.toLowerCase())}`,
    due && status !== 'past' && datesOf(due, 0),
    sensitive && 'Sensitive',
  ].filter((remark) => typeof remark === 'string');
}

export function FactRow({ fact }: { fact: Fact }): JSX.Element {
  const { id: factId, status, pinned } = fact;
  const open = useSignal(status === 'doubtful');
  const editing = useSignal(false);
  const summary = useRef<HTMLButtonElement>(null);
  const name = spelledOut(fact);
  const setEditing = (value: boolean) => (): void => {
    editing.value = value;
    if (!value) summary.current?.focus();
  };
  const save = (claim: Claim): Promise<void> => correct({ action: 'edit', factId, claim }, `Changed “${fact.value}”.`);
  const confirm = (): Promise<void> => correct({ action: 'confirm', factId }, `Confirmed “${fact.value}”.`);
  const reject = (): Promise<void> =>
    correct({ action: 'reject', factId }, `Removed “${fact.value}”. It will not come back.`);

  return (
    <li class={`fact ${status}`} aria-label={name}>
      <div class="line">
        <button
          type="button"
          class="summary"
          ref={summary}
          aria-expanded={open.value}
          onClick={() => {
            open.value = !open.value;
          }}
        >
          <span class="kind">{labelOf(fact)}</span>
          <span>
            <span class="value" dir="auto">
              {fact.value}
            </span>
            {remarksOn(fact).map((remark) => (
              <small key={remark}> {remark}</small>
            ))}
          </span>
        </button>
        {status === 'current' && (
          <IconButton
            icon="pin"
            label="Pin"
            pressed={pinned}
            onPress={() => correct({ action: pinned ? 'unpin' : 'pin', factId })}
          />
        )}
      </div>
      {open.value && (
        <div class="detail">
          <EvidenceList fact={fact} />
          {status === 'current' && <FactMarkControls fact={fact} />}
          {editing.value ? (
            <FactForm initial={fact} onSave={save} onClose={setEditing(false)} />
          ) : (
            <div class="row wrap">
              {status === 'doubtful' && (
                <Button look="tinted" onPress={confirm}>
                  Confirm
                </Button>
              )}
              {status !== 'past' && (
                <Button look="outlined" onPress={setEditing(true)}>
                  Edit
                </Button>
              )}
              <Button look="outlined" onPress={reject}>
                Not true
              </Button>
            </div>
          )}
        </div>
      )}
    </li>
  );
}
