import { inSlices } from '../../core/async/slices';
import { type Field, formLimits } from '../../core/forms/field';
import { type FoundControl, parentAcrossRoots, tidyLabel, walkFields } from './walk';

/** A radio group has several elements, in the order of its options. */
export type DescribedField = { field: Field; elements: HTMLElement[] };

const levelsUp = 4;

const short = (text: string | null | undefined): string => tidyLabel(text).slice(0, formLimits.text);
const attributes = (element: Element, ...names: string[]): string =>
  names.map((name) => element.getAttribute(name) ?? '').join(' ');

function wordsIn(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  if (/^(?:select|textarea|script|style|svg)$/i.test(node.nodeName)) return '';
  let words = '';
  for (let child = node.firstChild; child && words.length < 1_000; child = child.nextSibling)
    words += ` ${tidyLabel(wordsIn(child))}`;
  return words;
}

function ariaLabelOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const named = (element.getAttribute('aria-labelledby') ?? '')
    .split(/\s+/)
    .flatMap((id) => root.getElementById(id) ?? []);
  return (
    tidyLabel(
      named
        .filter((each) => each !== element)
        .map(wordsIn)
        .join(' '),
    ) || tidyLabel(element.getAttribute('aria-label'))
  );
}

function labelOf(element: HTMLElement): string {
  const labels = tidyLabel([...((element as HTMLInputElement).labels ?? [])].map(wordsIn).join(' '));
  const host = (element.getRootNode() as Partial<ShadowRoot>).host;
  return short(labels || ariaLabelOf(element) || element.title || host?.getAttribute('label'));
}

function groupLabelOf(radio: HTMLElement): string {
  const group = radio.closest('fieldset, [role="radiogroup"], [role="group"]');
  return short(group && (ariaLabelOf(group) || group.querySelector('legend')?.textContent));
}

function typeOf(element: HTMLElement): string {
  if (element.localName === 'select' || element.localName === 'textarea') return element.localName;
  return element.localName === 'input' ? (element as HTMLInputElement).type : 'combobox';
}

export function optionsOf(elements: HTMLElement[]): Field['options'] {
  const [first] = elements as HTMLInputElement[];
  const options =
    first?.type === 'radio'
      ? elements.map((radio) => ({
          value: (radio as HTMLInputElement).value,
          text: labelOf(radio) || radio.nextSibling?.textContent,
        }))
      : [...(first?.localName === 'select' ? (elements[0] as HTMLSelectElement).options : [])];
  return options.slice(0, formLimits.options).map(({ value, text }) => ({ value: short(value), text: short(text) }));
}

function formHintsOf(form: Element | null): string {
  if (!form) return '';
  const submit = form.querySelector('[type="submit"], button:not([type])');
  const path = form.getAttribute('action')?.replace(/^(?:https?:)?\/\/[^/]*|\?.*/g, '');
  return short(
    `${submit?.textContent || submit?.getAttribute('value') || ''} ${attributes(form, 'name', 'id', 'role')} ${path ?? ''} ${attributes(form, 'class')}`,
  );
}

function boxesOf(element: Element, fieldsIn: Map<Element, number>): Element[] {
  const boxes: Element[] = [];
  for (
    let box = parentAcrossRoots(element);
    box && boxes.length < levelsUp && fieldsIn.get(box) === 1;
    box = parentAcrossRoots(box)
  )
    boxes.push(box);
  return boxes;
}

function fieldOf(
  { element, before, after, heading }: FoundControl,
  elements: HTMLElement[],
  boxes: Element[],
): Omit<Field, 'form' | 'formHints'> {
  const input = element as HTMLInputElement;
  const hints = [...element.attributes].filter(({ name }) =>
    /^(?:class|role|formcontrolname|ng-model|v-model|data-)/.test(name),
  );
  return {
    type: typeOf(element),
    autocomplete: short(element.getAttribute('autocomplete')).toLowerCase(),
    name: short(element.getAttribute('name')),
    id: short(element.id),
    hints: short(hints.map(({ value }) => value.slice(0, 80)).join(' ')),
    label: input.type === 'radio' ? groupLabelOf(element) : labelOf(element),
    placeholder: short(element.getAttribute('placeholder')),
    before: before.slice(-formLimits.text),
    after: short(after),
    around: short(boxes.length > 0 ? wordsIn(boxes.at(-1) as Element) : ''),
    wrapper: short(boxes.map((box) => attributes(box, 'id', 'class', 'name')).join(' ')),
    heading: short(heading),
    options: optionsOf(elements),
    maxLength: Math.max(0, input.maxLength ?? 0),
    pattern: short(input.pattern),
    inputMode: short(element.getAttribute('inputmode')),
    required: element.matches('[required], [aria-required="true"]'),
    locked: element.matches(':disabled, [readonly], [aria-disabled="true"]'),
    language: short(element.closest('[lang]')?.getAttribute('lang')),
  };
}

function* describing(root: Element, described: DescribedField[]): Generator<void> {
  const found: FoundControl[] = [];
  yield* walkFields(root, found);
  const groups = new Map<unknown, Map<unknown, FoundControl[]>>();
  const fieldsIn = new Map<Element, number>();
  const firsts: { first: FoundControl; group: FoundControl[]; form: HTMLFormElement | null }[] = [];
  for (const each of found) {
    const { type, name, form = each.element.closest('form') } = each.element as HTMLInputElement;
    const owner = form ?? each.element.ownerDocument;
    const named = groups.get(owner) ?? new Map<unknown, FoundControl[]>();
    groups.set(owner, named);
    const key = type === 'radio' && name ? name : each;
    if (named.get(key)?.push(each)) continue;
    const group = [each];
    named.set(key, group);
    firsts.push({ first: each, group, form });
    for (let box = parentAcrossRoots(each.element); box; box = parentAcrossRoots(box))
      fieldsIn.set(box, (fieldsIn.get(box) ?? 0) + 1);
    yield;
  }
  const forms = new Map<unknown, Pick<Field, 'form' | 'formHints'>>();
  for (const { first, group, form } of firsts.slice(0, formLimits.fields)) {
    const ofForm = forms.get(form) ?? { form: forms.size, formHints: formHintsOf(form) };
    forms.set(form, ofForm);
    const elements = group.map(({ element }) => element);
    described.push({ field: { ...fieldOf(first, elements, boxesOf(first.element, fieldsIn)), ...ofForm }, elements });
    yield;
  }
}

/** Every field under `root`, seen or not. It reads no layout, and gives the page its thread back every few milliseconds. */
export async function describeFields(root: Element): Promise<DescribedField[]> {
  const described: DescribedField[] = [];
  await inSlices(describing(root, described));
  return described;
}

/** What a field says that it asks for. Classes and options are left out, since they change as a form is filled. */
export function signatureOf(element: HTMLElement): string {
  const label = (element as HTMLInputElement).type === 'radio' ? groupLabelOf(element) : labelOf(element);
  const isNamed = label || element.hasAttribute('placeholder') || element.role === 'combobox';
  const beside = element.previousElementSibling ?? element.parentElement?.previousElementSibling;
  const words = isNamed ? label || element.getAttribute('placeholder') : beside && short(wordsIn(beside));
  return JSON.stringify([typeOf(element), attributes(element, 'autocomplete', 'name', 'id'), words]);
}
