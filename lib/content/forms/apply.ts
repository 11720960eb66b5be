import { optionFor } from '../../core/forms/option';
import type { FillObstacle, FormEntry } from '../../protocol/forms';
import { choose, pickOption } from './choosing';
import { choiceIn, eventually, isCombobox, isList, raiseEvents, settle, valueIn } from './controls';
import { comesIntoSight } from './cover';
import { optionsOf, signatureOf } from './describe';
import { holdsWritten, isTaken, type PageField } from './page-fields';
import { isFillable, isHoneypot } from './purpose';
import { enterText, setText } from './typing';
import { visiblePartOf } from './visible-part';

function placeIn({ elements }: PageField, { value = '', spellings }: FormEntry): number | undefined {
  const options = optionsOf(elements);
  return optionFor([value], options) ?? optionFor(spellings, options);
}

function controlFor(each: PageField, entry: FormEntry): HTMLElement | undefined {
  return each.elements[each.field.type === 'radio' ? (placeIn(each, entry) ?? -1) : 0];
}

function isSame({ elements: [first], signature }: PageField): boolean {
  return (
    Boolean(first?.isConnected && first.ownerDocument.defaultView) && signatureOf(first as HTMLElement) === signature
  );
}

function lacks(each: PageField, entry: FormEntry): FillObstacle | undefined {
  if (isList(each) && placeIn(each, entry) === undefined) return 'no-option';
  const locks = `:disabled, [aria-disabled="true"]${isCombobox(each) ? '' : ', [readonly]'}`;
  return controlFor(each, entry)?.matches(locks) ? 'locked' : undefined;
}

function isInSight(control: HTMLElement | undefined): boolean {
  const face = control && visiblePartOf(control);
  return face !== undefined && comesIntoSight(face);
}

function obstacleTo(each: PageField, entry: FormEntry): FillObstacle | undefined {
  if (!isSame(each) || each.key !== entry.key) return 'changed';
  if (each.isSecret || !isFillable(each.field) || isHoneypot(each.field)) return 'refused';
  if (isTaken(each)) return 'taken';
  return lacks(each, entry) ?? (isInSight(controlFor(each, entry)) ? undefined : 'hidden');
}

export async function checkFillable(
  each: PageField,
  entry: FormEntry,
  waits: boolean,
): Promise<FillObstacle | 'ready'> {
  if (waits) await eventually(() => !isSame(each) || !lacks(each, entry) || undefined);
  return obstacleTo(each, entry) ?? 'ready';
}

async function enter(each: PageField, entry: FormEntry, control: HTMLElement): Promise<boolean> {
  const text = entry.value ?? entry.spellings[0] ?? '';
  if (isCombobox(each)) return pickOption(each, text, entry.spellings);
  if (!isList(each))
    return enterText(control as HTMLInputElement, text, entry.spellings, () => isSame(each) && isInSight(control));
  const place = placeIn(each, entry) ?? -1;
  choose(each, place);
  await settle();
  return choiceIn(each) === place;
}

/** A click on a badly made combobox, or a page's own listener, could send the form. */
async function withoutSubmits<Result>(control: Element, work: () => Promise<Result>): Promise<Result> {
  const done = new AbortController();
  const stop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  control.getRootNode().addEventListener('submit', stop, { capture: true, signal: done.signal });
  return work().finally(() => done.abort());
}

/** While the panel has the focus, the browser raises none of these events itself. */
function moveFocus(control: HTMLElement, way: 'focus' | 'blur'): void {
  control[way]({ preventScroll: true });
  if (control.ownerDocument.hasFocus()) return;
  control.dispatchEvent(new FocusEvent(way));
  raiseEvents(control, way === 'focus' ? 'focusin' : 'focusout');
}

export async function fillField(each: PageField, entry: FormEntry): Promise<FillObstacle | 'written'> {
  const control = controlFor(each, entry);
  if (!control) return 'no-option';
  return withoutSubmits(control, async () => {
    const [before, choiceBefore] = [valueIn(each), choiceIn(each)];
    // The page may change the field when it gets the focus, so the last check comes after that.
    moveFocus(control, 'focus');
    const outcome = obstacleTo(each, entry) ?? ((await enter(each, entry, control)) ? 'written' : 'refused');
    moveFocus(control, 'blur');
    await settle();
    if (outcome !== 'written') return outcome;
    if (!valueIn(each) && !isList(each)) return 'refused';
    each.written = { before, choiceBefore, value: valueIn(each) };
    return outcome;
  });
}

async function restore(each: PageField, { before, choiceBefore }: NonNullable<PageField['written']>): Promise<void> {
  const control = each.elements[0] as HTMLInputElement;
  if (isList(each)) choose(each, choiceBefore);
  else if (each.field.type === 'combobox') await pickOption(each, before, []);
  else {
    setText(control, before);
    raiseEvents(control, 'change');
  }
  await settle();
}

/** Last field first. A field that was changed since it was filled is left as it is. */
export async function undoFilledFields(fields: PageField[]): Promise<{ restored: number; stuck: number }> {
  const filled = fields.filter((each) => each.written && holdsWritten(each));
  let stuck = 0;
  for (const each of filled.toReversed()) {
    const { written, elements } = each;
    if (written && holdsWritten(each)) await withoutSubmits(elements[0] as Element, () => restore(each, written));
    if (written?.before !== written?.value && holdsWritten(each)) stuck++;
    else each.written = undefined;
  }
  return { restored: filled.length - stuck, stuck };
}
