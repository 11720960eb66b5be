import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  type Destination,
  type Grant,
  personal,
  type SharingRules,
  type Space,
  toolPrefix,
} from '../../lib/core/sharing/policy';
import { parseSite } from '../../lib/sites/site-rules';
import { AddForm } from '../parts/add-form';
import { Button, IconButton } from '../parts/button';
import { LoadFailure, Loading } from '../parts/messages';
import { engine } from '../state/engine';
import { editRules, useSharingRules } from '../state/sharing';
import { attempt, showToast } from '../state/toasts';
import { destinationName } from '../wording/sharing';
import { GrantTicks } from './grant';
import { KeepFor } from './keep-for';
import { MarksFields } from './marks';
import { NeverShared } from './never-shared';

const saveSpace = (space: Space): Promise<void> => engine.sharing.edit({ action: 'space', space });

async function removeSpace(space: Space): Promise<void> {
  await engine.sharing.edit({ action: 'removeSpace', id: space.id });
  showToast(`Removed ${space.name}. What was in it is withheld until you move it.`, {
    label: 'Undo',
    run: () => saveSpace(space),
  });
}

function Spaces({ rules }: { rules: SharingRules }): JSX.Element {
  return (
    <section aria-label="Spaces">
      <h2>Spaces</h2>
      <p class="muted">
        A memory is in the first space, unless a site rule or your choice on its saved copy moves it. A tool that
        answers other people for you can read public spaces only.
      </p>
      <ul class="sites">
        {rules.spaces.map((space) => (
          <li key={space.id} class="row wrap">
            <input
              class="field plain"
              aria-label={`Name of the space ${space.name}`}
              defaultValue={space.name}
              onChange={({ currentTarget }) => attempt(() => saveSpace({ ...space, name: currentTarget.value }))}
            />
            <label class="public">
              <input
                type="checkbox"
                aria-label={`${space.name} is public`}
                checked={space.isPublic ?? false}
                onChange={({ currentTarget }) =>
                  attempt(() => saveSpace({ ...space, isPublic: currentTarget.checked }))
                }
              />{' '}
              Public
            </label>
            <KeepFor
              name={space.name}
              days={space.keepDays}
              editFor={(keepDays) => ({ action: 'space', space: { ...space, keepDays } })}
            />
            {space.id !== personal && (
              <IconButton icon="close" label={`Remove ${space.name}`} onPress={() => removeSpace(space)} />
            )}
          </li>
        ))}
      </ul>
      <AddForm
        label="New space"
        placeholder="Thesis"
        verb="Add"
        onAdd={(name) => saveSpace({ id: crypto.randomUUID(), name })}
      />
    </section>
  );
}

function SiteRules({ rules }: { rules: SharingRules }): JSX.Element {
  const sites = Object.entries(rules.sites).sort();
  async function add(typed: string): Promise<void> {
    const site = parseSite(typed);
    await editRules({ action: 'site', site, marks: { space: rules.spaces[1]?.id, ...rules.sites[site] } });
  }
  return (
    <section aria-label="Site rules">
      <h2>Site rules</h2>
      <p class="muted">These hold for all that is remembered from a site and its subdomains, past and future.</p>
      {sites.length > 0 && (
        <ul class="sites">
          {sites.map(([site, marks]) => (
            <li key={site} class="row wrap" aria-label={site}>
              <span class="grow site">{site}</span>
              <MarksFields
                rules={rules}
                marks={{ space: marks.space ?? personal, neverShare: marks.neverShare ?? false }}
                onChange={(change) => editRules({ action: 'site', site, marks: change })}
              />
              <KeepFor
                name={site}
                days={marks.keepDays}
                editFor={(keepDays) => ({ action: 'site', site, marks: { keepDays } })}
              />
              <IconButton
                icon="close"
                label={`Remove the rule for ${site}`}
                onPress={() => editRules({ action: 'site', site })}
              />
            </li>
          ))}
        </ul>
      )}
      <AddForm label="Site for a new rule" placeholder="wiki.example.com" verb="Add" onAdd={add} />
    </section>
  );
}

function Granted({
  destination,
  grant,
  spaces,
}: {
  destination: Destination;
  grant: Grant;
  spaces: Space[];
}): JSX.Element {
  // Two quick ticks must not both start from the stored grant.
  const shown = useSignal(grant);
  function change(changed: Grant): void {
    shown.value = changed;
    void attempt(() => engine.sharing.edit({ action: 'grant', destination, grant: changed }));
  }
  return (
    <section class="box" aria-label={destinationName(destination)}>
      <div class="row">
        <h3 class="grow">{destinationName(destination)}</h3>
        <Button onPress={() => engine.sharing.edit({ action: 'grant', destination })}>Ask again</Button>
      </div>
      <GrantTicks spaces={spaces} grant={shown.value} onChange={change} />
    </section>
  );
}

function Destinations({ rules: { grants, spaces } }: { rules: SharingRules }): JSX.Element {
  const granted = Object.entries(grants)
    .filter(([destination]) => !destination.startsWith(toolPrefix))
    .sort();
  return (
    <section aria-label="Who may receive what">
      <h2>Who may receive what</h2>
      <p class="muted">
        The side panel asks when you first use a site. Nothing goes there until you insert it, or switch on automatic
        context. Programs outside the browser are under <a href="#tools">Tools</a>.{' '}
        {granted.length === 0 && 'No site has been used yet.'}
      </p>
      {granted.map(([destination, grant]) => (
        <Granted key={destination} destination={destination} grant={grant} spaces={spaces} />
      ))}
    </section>
  );
}

export function SharingScreen(): JSX.Element {
  const { value: rules, failure, refresh } = useSharingRules();
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (!rules) return <Loading />;
  return (
    <>
      <h1>Sharing</h1>
      <Destinations rules={rules} />
      <NeverShared />
      <Spaces rules={rules} />
      <SiteRules rules={rules} />
    </>
  );
}
