import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Grant, personal, type Space } from '../../lib/core/sharing/policy';
import { isWaiting, type ToolClient, toolCodeOf } from '../../lib/core/tools/tool-client';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { GrantTicks } from '../sharing/grant';
import { engine } from '../state/engine';
import { attempt } from '../state/toasts';
import { dateAndTime } from '../wording/dates';

const steps = {
  waiting: { standing: 'Asks to use your memory', verb: 'Approve', decision: undefined },
  approved: { standing: 'Approved', verb: 'Revoke', decision: 'refused' },
  refused: { standing: 'No access', verb: 'Let it ask again', decision: 'removed' },
} as const;

type TermsProps = { spaces: Space[]; grant: Grant; onChange(grant: Grant): void };

function Terms({ spaces, grant, onChange }: TermsProps): JSX.Element {
  const publicSpaces = spaces.filter(({ isPublic }) => isPublic);
  const { isPublicOnly = false, mayWriteNotes = false } = grant;
  // Switching to public-only drops the earlier grant, which was meant for the user's own use.
  const limit = (): void =>
    onChange(
      isPublicOnly
        ? { ...grant, isPublicOnly: false }
        : { spaces: publicSpaces.map(({ id }) => id), kinds: [], isPublicOnly: true },
    );
  return (
    <>
      <GrantTicks spaces={isPublicOnly ? publicSpaces : spaces} grant={grant} onChange={onChange} />
      {isPublicOnly && publicSpaces.length === 0 && (
        <Notice>
          No space is public, so it gets nothing. Mark one under <a href="#sharing">Sharing</a>, then tick it here.
        </Notice>
      )}
      <div>
        <label class="option">
          <input
            type="checkbox"
            checked={mayWriteNotes}
            disabled={isPublicOnly}
            onChange={() => onChange({ ...grant, mayWriteNotes: !mayWriteNotes })}
          />
          <span>
            May write notes <small>They carry its name, and never change your profile.</small>
          </span>
        </label>
        <label class="option">
          <input type="checkbox" checked={isPublicOnly} onChange={limit} />
          <span>
            Answers other people for me <small>It gets only what is in a public space, and writes nothing.</small>
          </span>
        </label>
      </div>
    </>
  );
}

export function Client({ client, spaces }: { client: ToolClient; spaces: Space[] }): JSX.Element {
  const { id, name, grant, isRefused, hasKey, askedAt } = client;
  // Two quick ticks must not both start from the stored grant.
  const shown = useSignal<Grant>(grant ?? { spaces: [personal], kinds: [] });
  function change(changed: Grant): void {
    shown.value = changed;
    if (grant) void attempt(() => engine.tools.decide(id, changed));
  }
  const { standing, ...next } = steps[grant ? 'approved' : isRefused ? 'refused' : 'waiting'];
  return (
    <section class={isWaiting(client) ? 'box asking' : 'box'} aria-label={name}>
      <hgroup>
        <h3 dir="auto">{name}</h3>
        <p class="muted">
          <b role="status">{standing}</b> · code {toolCodeOf(client)} · first asked {dateAndTime(askedAt)}
        </p>
      </hgroup>
      {isWaiting(client) && <p>A program chooses its own name. Approve it only if yours shows the same code.</p>}
      {!hasKey && !isRefused && (
        <p class="muted">
          It has no key, so any program of yours could use its name. The configuration from{' '}
          <code>throughline mcp install</code> has one.
        </p>
      )}
      {!isRefused && <Terms spaces={spaces} grant={shown.value} onChange={change} />}
      <div class="row wrap">
        <Button
          look={isWaiting(client) ? 'primary' : 'outlined'}
          onPress={() => engine.tools.decide(id, next.decision ?? shown.value)}
        >
          {next.verb}
        </Button>
        {isWaiting(client) && <Button onPress={() => engine.tools.decide(id, 'refused')}>Refuse</Button>}
      </div>
    </section>
  );
}
