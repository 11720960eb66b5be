import type { JSX } from 'preact';
import type { Fact } from '../../lib/core/fact';
import { factItem } from '../../lib/core/item';
import { markIdsOn } from '../../lib/core/sharing/mark-ids';
import { marksOf, personal, type SharingLabels, type SharingRules } from '../../lib/core/sharing/policy';
import { type Source, siteOf } from '../../lib/core/source';
import { isPrivateSource } from '../../lib/sites/private-source';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { useSharingRules, watchSharing } from '../state/sharing';
import { attempt } from '../state/toasts';
import { CoverageList } from './coverage';
import { MarksFields } from './marks';

export function SourceMarkControls({ source }: { source: Source }): JSX.Element | undefined {
  const { value: rules } = useSharingRules();
  const site = siteOf(source.url);
  return (
    rules && (
      <>
        <MarksFields
          rules={rules}
          marks={marksOf(source, site, rules)}
          isForced={marksOf({}, site, rules).neverShare}
          onChange={(marks) => engine.sources.mark(source.id, marks)}
        >
          <label class="row" title="You can find it, but it leaves only by your click on it">
            <input
              type="checkbox"
              checked={isPrivateSource(source)}
              onChange={({ currentTarget }) =>
                attempt(() => engine.sources.mark(source.id, { isPrivate: currentTarget.checked }))
              }
            />
            Private
          </label>
        </MarksFields>
        {marksOf(source, site, rules).neverShare && (source.kind === 'chat' || source.kind === 'note') && (
          <CoverageList owners={[source.id]} />
        )}
      </>
    )
  );
}

export function FactMarkControls({ fact }: { fact: Fact }): JSX.Element | undefined {
  const load = (shown: Fact): Promise<[SharingRules, (SharingLabels | undefined)[]]> =>
    Promise.all([engine.sharing.rules(), engine.sharing.labelsOf([factItem(shown)])]);
  const [rules, [labels] = []] = useLive(fact, load, watchSharing).value ?? [];
  const markIds = markIdsOn(fact, rules?.facts ?? {});
  return (
    rules &&
    labels && (
      <>
        <MarksFields
          rules={rules}
          marks={{ space: labels.spaces[0] ?? personal, neverShare: labels.neverShare }}
          isForced={labels.neverShare && markIds.length === 0}
          onChange={(marks) => engine.sharing.markFact(fact.id, marks)}
        />
        {markIds.length > 0 && <CoverageList owners={markIds} />}
      </>
    )
  );
}
