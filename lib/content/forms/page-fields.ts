import { inSlices } from '../../core/async/slices';
import { shadowRootOf } from '../../platform/page';
import type { FieldState, PageForm } from '../../protocol/forms';
import { pageScope } from '../scope/page-scope';
import { choiceIn, isCombobox, isList, valueIn, withoutMask } from './controls';
import { seemsCovered } from './cover';
import { type DescribedField, describeFields, signatureOf } from './describe';
import { countAsForm, isDeclaredSecret, isHoneypot, mayBeSecret } from './purpose';
import { visiblePartOf } from './visible-part';

export type PageField = DescribedField & {
  key: number;
  signature: string;
  /** Stays true once set, because "Show password" turns a password field into a text field. */
  isSecret: boolean;
  /** What it held before it was filled, and after. */
  written?: { before: string; choiceBefore: number; value: string };
};

export const isTouched = ({ elements }: DescribedField): boolean =>
  elements.some((element) => pageScope.touched?.has(element));

export const holdsWritten = (each: PageField): boolean => each.written?.value === valueIn(each);

export function visiblePartOfField({ field, elements }: DescribedField): Element | undefined {
  if (isHoneypot(field)) return undefined;
  for (const element of elements) {
    const face = visiblePartOf(element);
    if (face) return face;
  }
  return undefined;
}

/**
 * Whether the field holds a value that must not be overwritten. A list's default, a blank mask and a bare country code
 * do not count.
 */
export function isTaken(each: PageField): boolean {
  if (isList(each)) return isTouched(each) && choiceIn(each) >= 0 && each.field.options[choiceIn(each)]?.value !== '';
  if (isCombobox(each) && !each.elements[0]?.matches('input')) return isTouched(each);
  const value = valueIn(each);
  return isTouched(each)
    ? value.replace(/[\s_()./-]/g, '') !== ''
    : withoutMask(value.replace(/^\+\d{1,3}\b/, '')) !== '';
}

function stateOf(each: PageField): FieldState {
  const face = visiblePartOfField(each);
  if (!face || seemsCovered(face)) return 'hidden';
  if (each.written && holdsWritten(each)) return 'written';
  if (each.isSecret || mayBeSecret(each.field)) return 'secret';
  return isTaken(each) ? 'taken' : 'empty';
}

function countClosedParts(): number {
  const hosts = [...document.querySelectorAll<HTMLElement>(':not(:defined), :not(svg, svg *):empty, form *')];
  return hosts.filter(
    (host) =>
      !host.shadowRoot &&
      /-|^(?:div|span|section)$/.test(host.localName) &&
      'attachInternals' in host &&
      shadowRootOf(host)?.querySelector('input, select, textarea'),
  ).length;
}

/** The page's fields as they were last read. */
export class PageFields {
  all: PageField[] = [];
  readonly #byElement = new WeakMap<Element, PageField>();
  #keys = 0;

  withKey(key: number | null): PageField | undefined {
    return this.all.find((each) => each.key === key);
  }

  of(element: Element): PageField | undefined {
    return this.#byElement.get(element);
  }

  async read(): Promise<PageForm> {
    const described = await describeFields(document.body);
    const [all, fields]: [PageField[], PageForm['fields']] = [[], []];
    await inSlices(this.#reading(described, all, fields));
    this.all = all;
    const shown = fields.filter(({ state }) => state !== 'hidden').map(({ field }) => field);
    return { fields, isForm: countAsForm(shown), closedParts: countClosedParts() };
  }

  *#reading(described: DescribedField[], all: PageField[], fields: PageForm['fields']): Generator<void> {
    for (const { field, elements } of described) {
      const first = elements[0] as HTMLElement;
      const [known, signature] = [this.of(first), signatureOf(first)];
      const isMasked = /disc|circle|square/.test(getComputedStyle(first).getPropertyValue('-webkit-text-security'));
      const isSecret = known?.isSecret || isDeclaredSecret(field) || isMasked;
      const key = known?.signature === signature ? known.key : this.#keys++;
      const each = Object.assign(known ?? {}, { field, elements, key, signature, isSecret });
      for (const element of elements) this.#byElement.set(element, each);
      all.push(each);
      fields.push({ key, field, state: stateOf(each) });
      yield;
    }
  }
}
