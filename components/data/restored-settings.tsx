import type { JSX } from 'preact';
import type { BackedUpSettings } from '../../lib/core/saved-settings';
import { isOnOneDevice } from '../../lib/core/sharing/one-device';
import type { SharingRules } from '../../lib/core/sharing/policy';
import { differingTopics, type RuleTopic, ruleTopics } from '../../lib/core/sharing/restored-rules';
import type { RestoreTally } from '../../lib/protocol/engine/types';
import {
  differingSettings,
  type SettingTopic,
  withBackupSettings,
} from '../../lib/protocol/settings/restored-settings';
import { changeSettings } from '../../lib/protocol/settings/settings';
import { spanOf } from '../sharing/keep-for';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { settings } from '../state/settings';
import { useSharingRules } from '../state/sharing';
import { destinationName, sensitivityNames, spaceName } from '../wording/sharing';
import { type Pickable, PickList } from './pick-list';

type Words = [label: string, ...details: string[]];

function ruleWords(rules: SharingRules): Record<RuleTopic, Words> {
  const limited = [...rules.spaces, ...Object.entries(rules.sites).map(([name, rule]) => ({ name, ...rule }))];
  const open = rules.spaces.filter(({ isPublic }) => isPublic).map(({ name }) => name);
  const grants = Object.entries(rules.grants)
    .filter(([destination]) => !isOnOneDevice(destination))
    .map(([destination, { spaces, kinds }]) => {
      const what = [...spaces.map((id) => spaceName(id, rules)), ...kinds.map((kind) => sensitivityNames[kind])];
      return `${destinationName(destination)}: ${what.join(', ') || 'nothing'}`;
    });
  return {
    spaceNames: ['The names of spaces', ...rules.spaces.map(({ name }) => name)],
    publicSpaces: ['Which spaces are public', open.join(', ') || 'None'],
    timeLimits: [
      'Time limits',
      ...limited.flatMap(({ name, keepDays }) => (keepDays ? `${name}: ${spanOf(keepDays)}` : [])),
    ],
    grants: ['What sites may receive', ...grants],
  };
}

function settingWords({ allowed, chatOrigins, settings: saved }: BackedUpSettings): Record<SettingTopic, Words> {
  const minutes = saved?.autoLockMinutes;
  return {
    mode: [saved?.mode === 'everywhere' ? 'Remember on all sites' : 'Remember only on allowed sites'],
    paused: ['Pause remembering'],
    allowed: ['Allowed sites', ...allowed],
    chatOrigins: ['Sites that you treat as chats', ...chatOrigins],
    automatic: ['Send adds context by itself', ...(saved?.automatic ?? [])],
    contextBudget: ['The limit on context', `${saved?.contextBudget.toLocaleString()} characters`],
    autoLockMinutes: ['When the memory locks', minutes ? `After ${minutes} minutes away` : 'When the browser quits'],
  };
}

const option = (id: string, [label, ...details]: Words): Pickable => ({ id, label, hint: details.join(' · ') });

export const outsideOf = ({ sites, settings: saved }: RestoreTally): BackedUpSettings | undefined =>
  sites && { ...sites, settings: saved };

/** Lists the backup's settings that differ from the current ones, for the user to pick from. */
export function RestoredSettings({ restored }: { restored: RestoreTally }): JSX.Element | null {
  const { rules, budget } = restored;
  const outside = outsideOf(restored);
  const ownRules = useSharingRules().value;
  const ownBudget = useLive(undefined, async () => (await engine.storage.report(0)).budget, watchSources).value;
  const settingTopics = outside ? differingSettings(settings.value, outside) : [];
  const options = [
    ...(outside ? settingTopics.map((topic) => option(topic, settingWords(outside)[topic])) : []),
    ...(rules && ownRules
      ? differingTopics(ownRules, rules).map((topic) => option(topic, ruleWords(rules)[topic]))
      : []),
    ...(budget && ownBudget && budget !== ownBudget
      ? [option('budget', ['The storage budget', `${budget.toLocaleString()} passages`])]
      : []),
  ];
  async function take(ids: string[]): Promise<void> {
    const isPicked = (topic: string): boolean => ids.includes(topic);
    if (outside) await changeSettings((stored) => withBackupSettings(stored, outside, settingTopics.filter(isPicked)));
    if (rules) await engine.sharing.edit({ action: 'merge', rules, topics: ruleTopics.filter(isPicked) });
    // A new budget needs new consent before anything is shortened.
    if (isPicked('budget')) await engine.storage.configure({ budget, agreed: false });
  }
  return (
    <PickList title="Settings in the backup" verb="Take these" options={options} onPick={take}>
      They differ from those here, and have not been applied.
    </PickList>
  );
}
