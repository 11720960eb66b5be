import type { JSX } from 'preact';
import { factItem } from '../../lib/memory/context/item';
import type { Fact } from '../../lib/memory/facts/fact';
import { isPrivateSource } from '../../lib/memory/private-source';
import { markIdsOn } from '../../lib/memory/sharing/never/marks';
import { type Labels, marksOf, personal, type Rules } from '../../lib/memory/sharing/policy';
import { type Source, siteOf } from '../../lib/memory/source';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { useSharingRules, watchSharing } from '../state/sharing';
import { attempt } from '../state/toasts';
import { Coverage } from './coverage';
import { MarksFields } from './marks';

export function SourceMarks({ source }: { source: Source }): JSX.Element | undefined {
  const { value: rules } = useSharingRules();
  const site = siteOf(source.url);
  return (
    rules && (
      <>
        <MarksFields
          rules={rules}
          marks={marksOf(source, site, rules)}
          isForced={marksOf({}, site, rules).neverShare}
          onChange={(marks) => engine.markSource(source.id, marks)}
        >
          <label class="row" title="You can find it, but it leaves only by your click on it">
            <input
              type="checkbox"
              checked={isPrivateSource(source)}
              onChange={({ currentTarget }) =>
                attempt(() => engine.markSource(source.id, { isPrivate: currentTarget.checked }))
              }
            />
            Private
          </label>
        </MarksFields>
        {marksOf(source, site, rules).neverShare && (source.kind === 'chat' || source.kind === 'note') && (
          <Coverage owners={[source.id]} />
        )}
      </>
    )
  );
}

export function FactMarks({ fact }: { fact: Fact }): JSX.Element | undefined {
  const load = (shown: Fact): Promise<[Rules, (Labels | undefined)[]]> =>
    Promise.all([engine.sharingRules(), engine.labelsOf([factItem(shown)])]);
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
          onChange={(marks) => engine.markFact(fact.id, marks)}
        />
        {markIds.length > 0 && <Coverage owners={markIds} />}
      </>
    )
  );
}
