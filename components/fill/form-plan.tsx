import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { FillIdentity } from '../../lib/core/forms/identity';
import type { Item } from '../../lib/core/item';
import { strictest, type Withheld } from '../../lib/core/sharing/policy';
import { siteOf } from '../../lib/core/source';
import type { FillPlan, PlanRow } from '../../lib/protocol/engine/types';
import { askPage } from '../../lib/protocol/page-requests';
import { identityAt, noteIdentity } from '../../lib/protocol/session/pending-form-values';
import type { TabForm } from '../../lib/protocol/session/read-form';
import { Button } from '../parts/button';
import { LoadFailure, Loading } from '../parts/messages';
import { GrantQuestion } from '../sharing/grant';
import { engine, watching } from '../state/engine';
import { rereadForm } from '../state/form';
import { useLive } from '../state/live';
import { useSharingRules } from '../state/sharing';
import { attempt } from '../state/toasts';
import { counted } from '../wording/phrases';
import { FieldRow } from './field-row';
import { fillLines, undoFill } from './filling';
import { type FillChoice, fillLineOf, isListed } from './lines';

type Planned = Pick<FillPlan, 'identities'> & { identity: FillIdentity; rows: Map<number, PlanRow> };

/**
 * The user's choices, by document, identity and field. They are kept outside the component, so that they survive a
 * switch to another view.
 */
const choices = signal<Record<string, FillChoice>>({});

async function plan({ url, title, fields }: TabForm): Promise<Planned> {
  const identity = await identityAt(url);
  const shown = fields.flatMap((each, at) => (isListed(each) ? [at] : []));
  const { rows, identities } = await engine.forms.plan(
    { url, title, identity, fields: fields.map(({ field }) => field) },
    shown,
  );
  return { identity, identities, rows: new Map(shown.map((at) => [fields[at]?.key as number, rows[at] as PlanRow])) };
}

async function judgeEdits({ frame, url }: TabForm): Promise<Map<string, Withheld | undefined>> {
  const verdicts = new Map<string, Withheld | undefined>();
  for (const [id, { edit }] of Object.entries(choices.value)) {
    if (edit && id.startsWith(frame.documentId))
      verdicts.set(id, strictest(await engine.sharing.judge(siteOf(url), edit.items)));
  }
  return verdicts;
}

const identityName = (identity: FillIdentity): string =>
  ({ home: 'Me, at home', work: 'Me, at work' })[identity] ?? `My ${identity}`;

export function FormPlan({ form }: { form: TabForm }): JSX.Element {
  const { frame, url } = form;
  const listed = form.fields.filter(isListed);
  const shape = JSON.stringify(listed.map(({ key, field }) => [key, field.options]));
  // biome-ignore lint/correctness/useExhaustiveDependencies: Typing changes the form, but not its plan.
  const asked = useMemo(() => form, [shape]);
  const { value: planned, failure, refresh } = useLive(asked, plan, watching('sources', 'derived', 'sharing'));
  const edits = Object.entries(choices.value).filter(([id, { edit }]) => edit && id.startsWith(frame.documentId));
  const edited = JSON.stringify(edits.map(([id, { edit }]) => [id, edit?.text]));
  const { value: verdicts } = useLive(edited, () => judgeEdits(form), watching('sources', 'derived', 'sharing'));
  const { value: rules } = useSharingRules();
  const [report, isBusy] = [useSignal(''), useSignal(false)];
  // biome-ignore lint/correctness/useExhaustiveDependencies: The component is keyed by its document.
  useEffect(() => () => void askPage(frame, 'markField', null), []);
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (!planned) return <Loading />;

  const idOf = (key: number): string => `${frame.documentId} ${planned.identity} ${key}`;
  const lines = listed.flatMap((each) => {
    const row = planned.rows.get(each.key);
    return row ? [fillLineOf(each, row, choices.value[idOf(each.key)], verdicts?.get(idOf(each.key)))] : [];
  });
  const ticked = lines.filter(({ isTicked }) => isTicked);
  function choose(key: number, choice: FillChoice): void {
    choices.value = { ...choices.value, [idOf(key)]: { ...choices.value[idOf(key)], obstacle: undefined, ...choice } };
  }
  function edit(key: number, text: string, from: Item[]): void {
    choose(key, { edit: { text, items: from.map((item) => ({ ...item, text })) }, isTicked: true });
  }
  async function run(work: () => Promise<string>): Promise<void> {
    if (isBusy.value) return;
    [isBusy.value, report.value] = [true, 'Working…'];
    report.value = await work().catch((error: Error) => `That did not finish. ${error.message}`);
    isBusy.value = false;
    rereadForm();
  }
  const fill = (): Promise<void> =>
    run(async () =>
      ticked.length > 0 ? fillLines(form, ticked, (key, obstacle) => choose(key, { obstacle })) : 'No field is ticked.',
    );

  return (
    <>
      {lines.some(({ proposal }) => proposal?.withheld?.reason === 'unasked') && (
        <GrantQuestion destination={siteOf(url)} />
      )}
      <div class="fill-bar">
        <div class="row wrap">
          <Button look={ticked.length > 0 ? 'primary' : 'outlined'} onPress={fill}>
            {ticked.length > 0 ? `Fill ${counted(ticked.length, 'field')}` : 'Nothing to fill'}
          </Button>
          {lines.some(({ state }) => state === 'written') && (
            <Button look="outlined" onPress={() => run(() => undoFill(form))}>
              Undo
            </Button>
          )}
          {planned.identities.length > 1 && (
            <select
              class="field grow"
              aria-label="Fill as"
              value={planned.identity}
              onChange={({ currentTarget: { value } }) => attempt(() => noteIdentity(url, value).then(refresh))}
            >
              {planned.identities.map((identity) => (
                <option key={identity} value={identity}>
                  {identityName(identity)}
                </option>
              ))}
            </select>
          )}
        </div>
        <p role="status" class="muted">
          {report.value || `${siteOf(url)} sees only what you fill.`}
        </p>
      </div>
      <ul class="field-rows" aria-label="Fields">
        {lines.map((line) => (
          <FieldRow
            key={line.key}
            line={line}
            rules={rules}
            onChoose={(choice) => choose(line.key, choice)}
            onEdit={(text, items) => edit(line.key, text, items)}
            onPoint={(isPointed) => isBusy.value || askPage(frame, 'markField', isPointed ? line.key : null)}
          />
        ))}
      </ul>
    </>
  );
}
