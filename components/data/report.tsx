import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import type { PrivacyReport } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { settings } from '../state/settings';
import { watchSharing } from '../state/sharing';
import { counted, kindNames } from '../wording/phrases';
import { destinationName, sensitivityNames, spaceName } from '../wording/sharing';
import { saveFile } from './save-file';

function linesOf({
  kinds,
  spaces,
  facts,
  sensitiveFacts,
  neverSharedFacts,
  neverSharedSources,
  rules,
  released,
}: PrivacyReport): Record<string, string[]> {
  const { paused, mode, excluded, allowed, automatic, hasPassphrase } = settings.value;
  const [sites, count] = [
    Object.entries(rules.sites),
    (name: string, number: number): string => `${name}: ${number.toLocaleString()}`,
  ];
  const limited = [...rules.spaces.map(({ name, keepDays }) => [name, { keepDays }] as const), ...sites];
  return {
    Sources: kinds.map(([kind, number]) => count(kindNames[kind], number)),
    Spaces: spaces.map(([space, number]) => count(spaceName(space, rules), number)),
    'Facts about you': [
      count('All', facts),
      ...sensitiveFacts.map(([kind, number]) => count(sensitivityNames[kind], number)),
    ],
    Remembering: [
      paused
        ? 'Paused'
        : mode === 'allow-list'
          ? `Only on ${counted(allowed.length, 'site')}`
          : `Everywhere but ${excluded.length > 0 ? `${counted(excluded.length, 'site')} and ` : ''}the built-in lists`,
    ],
    Passphrase: [hasPassphrase ? 'Set' : 'Not set'],
    'Kept for': limited.flatMap(([name, { keepDays }]) => (keepDays ? [`${name}: ${counted(keepDays, 'day')}`] : [])),
    'Never shared': [
      ...(neverSharedFacts > 0 ? [counted(neverSharedFacts, 'fact')] : []),
      ...(neverSharedSources > 0 ? [counted(neverSharedSources, 'source')] : []),
      ...sites.flatMap(([site, { neverShare }]) => (neverShare ? [site] : [])),
    ],
    'May receive': Object.entries(rules.grants).map(
      ([destination, grant]) =>
        `${destinationName(destination)}: ${[...grant.spaces.map((id) => spaceName(id, rules)), ...grant.kinds.map((kind) => sensitivityNames[kind])].join(', ') || 'nothing'}`,
    ),
    'Automatic context': automatic,
    'Items released': released.map(([destination, number]) => count(destinationName(destination), number)),
  };
}

/** Saves only numbers, flags and the names of states. An error's text could quote a page, so it is left out. */
async function saveDiagnostics(): Promise<void> {
  const [
    { sources, passages, embedded, model, processor, languages, problem, failures },
    { kinds, facts },
    { usage, quota },
  ] = await Promise.all([engine.work.status(), engine.data.privacyReport(), navigator.storage.estimate()]);
  const chosen = Object.entries(settings.value).flatMap(([name, value]) =>
    Array.isArray(value) ? [[name, value.length]] : typeof value === 'object' ? [] : [[name, value]],
  );
  const diagnostics = {
    version: browser.runtime.getManifest().version,
    browser: navigator.userAgent,
    cores: navigator.hardwareConcurrency,
    memory: {
      sources,
      passages,
      embedded,
      facts,
      kinds: Object.fromEntries(kinds),
      usage,
      quota,
      hasProblem: Boolean(problem),
      failures: Object.fromEntries(failures.map(({ work, code }) => [work, code])),
    },
    model: { ...model, reason: undefined, processor, multilingual: languages.multilingual },
    settings: Object.fromEntries(chosen),
  };
  saveFile(new Blob([JSON.stringify(diagnostics, undefined, 2)]), 'diagnostics', 'json');
}

export function PrivacyReportView(): JSX.Element {
  const { value: report } = useLive(undefined, () => engine.data.privacyReport(), watchSources, watchSharing);
  return (
    <section aria-label="Privacy report">
      <h2>Privacy report</h2>
      <dl>
        {Object.entries(report ? linesOf(report) : {}).flatMap(([name, lines]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} lines`} class="verbatim">
            {lines.join('\n') || 'None'}
          </dd>,
        ])}
      </dl>
      <div class="row wrap">
        <Button look="outlined" onPress={saveDiagnostics}>
          Save diagnostics
        </Button>
        <small>Counts and versions for a bug report, without any content.</small>
      </div>
    </section>
  );
}
