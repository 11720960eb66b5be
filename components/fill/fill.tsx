import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { siteOf } from '../../lib/core/source';
import type { TabForm } from '../../lib/protocol/session/read-form';
import { Button } from '../parts/button';
import { Empty, Notice } from '../parts/messages';
import { sentForms, tabForm } from '../state/form';
import './fill.css';
import { FormPlan } from './form-plan';
import { FormValuesQuestion } from './form-values-question';
import { isListed } from './lines';

function OutOfReach({ why, url }: TabForm['outOfReach'][number]): JSX.Element {
  if (why === 'sandboxed' || !/^https?:/.test(url))
    return <Notice>A form in a sandboxed frame cannot be filled.</Notice>;
  const open = (
    <Button look="outlined" onPress={() => browser.tabs.create({ url })}>
      Open it
    </Button>
  );
  return <Notice action={open}>A form from {siteOf(url)} is embedded here. It can be filled in its own tab.</Notice>;
}

export function Fill(): JSX.Element {
  const form = tabForm.value?.form;
  const hasFields = form?.fields.some(isListed);
  return (
    <main class="fill">
      {sentForms.value.map((sent) => (
        <FormValuesQuestion key={`${sent.id} ${sent.until}`} {...sent} />
      ))}
      {form?.outOfReach.map((frame) => (
        <OutOfReach key={frame.url} {...frame} />
      ))}
      {Boolean(form?.closedParts) && (
        <Notice>This page keeps some fields closed to extensions. Fill those by hand.</Notice>
      )}
      {form && hasFields && <FormPlan key={form.frame.documentId} form={form} />}
      {!tabForm.value && <p class="empty muted waiting">Looking at the page…</p>}
      {tabForm.value && !hasFields && sentForms.value.length === 0 && (
        <Empty title="No fields to fill here">
          Beside a form, its fields are listed with what your memory has for each.
        </Empty>
      )}
    </main>
  );
}
