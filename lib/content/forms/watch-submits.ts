import { formLimits } from '../../core/forms/field';
import { send } from '../../protocol/send';
import { eventually, isCombobox, showsValue, valueIn } from './controls';
import { holdsWritten, isTouched, type PageField, type PageFields, visiblePartOfField } from './page-fields';
import { countAsForm, isFillable, mayBeSecret } from './purpose';
import { tidyLabel } from './walk';

type Sent = { fields: PageField[]; values: string[] };

const buttons = 'button, [role="button"], input:is([type="submit"], [type="button"], [type="image"]), a';
const sends =
  /^(?:submit|send|apply|register|sign up|place|pay|confirm|finish|save|next|continue|weiter|(?:ab)?senden|envoyer|suivant|enviar|siguiente)\b|送信|次へ|登録|確認|提交|下一步|제출|다음/i;
const leaves =
  /^(?:cancel|back|close|reset|clear|remove|delete|discard|previous|abbrechen|zurück|annuler|cancelar|×)|戻る|キャンセル|取消|취소/i;

const isReadable = (each: PageField): boolean => !each.isSecret && isFillable(each.field) && !mayBeSecret(each.field);

/**
 * Sends the background what the user entered in a form when they submit it. Returns the listener for the user's events.
 */
export function watchFormSends(page: PageFields): (event: Event, control: Element | undefined) => void {
  /** What each field held when the user last changed it. Any other value was put there by the page. */
  const typed = new WeakMap<PageField, string>();
  const passwords = new WeakSet<Element>();
  let isReading = false;
  let typingIn: Element | undefined;
  let lastSent = '';

  function note(each: PageField | undefined): void {
    if (each?.elements.some((element) => passwords.has(element))) each.isSecret = true;
    if (each && isReadable(each)) typed.set(each, valueIn(each));
  }

  async function readAgain(): Promise<void> {
    if (isReading) return;
    isReading = true;
    await page.read().finally(() => {
      isReading = false;
    });
    for (const each of page.all) if (isTouched(each) && !typed.has(each)) note(each);
  }

  function enteredIn(each: PageField): string {
    if (!isReadable(each) || !(isTouched(each) || each.written) || !visiblePartOfField(each)) return '';
    const [value, own] = [valueIn(each), typed.get(each)];
    const isChosen = isCombobox(each) && own !== undefined && value !== own;
    const isOwn = holdsWritten(each) || isChosen || (!isCombobox(each) && showsValue(value, own ?? value));
    return isOwn && value.length <= formLimits.value ? value : '';
  }

  function entered(form: Element | null | undefined): Sent | undefined {
    const fields = page.all;
    const isOfForm = ({ elements: [first] }: PageField): boolean =>
      !form || ((first as HTMLInputElement).form ?? form) === form;
    const values = fields.map((each) => (isOfForm(each) ? enteredIn(each) : ''));
    if (!values.some(Boolean)) return undefined;
    return countAsForm(fields.filter((each) => isOfForm(each) && visiblePartOfField(each)).map(({ field }) => field))
      ? { fields, values }
      : undefined;
  }

  function reportValues(sent: Sent | undefined): void {
    if (!sent || JSON.stringify(sent.values) === lastSent) return;
    lastSent = JSON.stringify(sent.values);
    void send('noteSentForm', { fields: sent.fields.map(({ field }) => field), values: sent.values }).catch(
      () => undefined,
    );
  }

  /**
   * For a button with an unknown label: treats the form as submitted if the page navigates, or its fields disappear or
   * empty.
   */
  async function reportValuesIfGone(sent: Sent | undefined): Promise<void> {
    if (!sent) return;
    const waiting = new AbortController();
    navigation.addEventListener('navigate', ({ userInitiated }) => userInitiated || reportValues(sent), {
      signal: waiting.signal,
    });
    const isGone = (each: PageField, at: number): boolean =>
      !sent.values[at] || !each.elements.some((element) => element.checkVisibility()) || !valueIn(each);
    if (await eventually(() => sent.fields.every(isGone) || undefined)) reportValues(sent);
    waiting.abort();
  }

  function onPress(event: Event): void {
    const button = (event.composedPath() as HTMLButtonElement[]).find((each) => each.matches?.(buttons));
    const words = tidyLabel(button?.textContent || button?.value || button?.ariaLabel);
    if (!button || leaves.test(words) || button.role === 'combobox') return;
    const { form } = button;
    const isValid = !form || form.noValidate || form.matches(':valid');
    if (sends.test(words) && isValid) reportValues(entered(form));
    else if (button.localName !== 'a') void reportValuesIfGone(entered(form));
  }

  void readAgain();
  return (event, control) => {
    const target = event.composedPath()[0] as HTMLInputElement;
    if (target.type === 'password') passwords.add(target);
    if (control && !page.of(control)) void readAgain();
    if (event.type === 'submit') reportValues(entered(target));
    if (event.type === 'click') onPress(event);
    if ((event as KeyboardEvent).key === 'Enter' && target.localName === 'input')
      void reportValuesIfGone(entered(target.form));
    if (event.type === 'beforeinput') typingIn = control;
    // A mask takes the key for itself, and no `input` follows.
    if (event.type === 'keydown' && control) setTimeout(() => event.defaultPrevented && note(page.of(control)));
    if (event.type === 'click' && control && !typed.has(page.of(control) as PageField)) note(page.of(control));
    if (event.type === 'input' && (control || typingIn === target) && target.role !== 'combobox') note(page.of(target));
    if (event.type === 'input') typingIn = undefined;
  };
}
