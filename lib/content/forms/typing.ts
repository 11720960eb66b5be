import { raiseEvents, settle, showsValue, withoutMask } from './controls';

const mostSpellingsTried = 6;
const bubbling = { bubbles: true, composed: true, cancelable: true };

/**
 * Sets the value and raises `input`. React tracks `value` only in the page's own world, so it treats this as typing.
 */
export function setText(box: HTMLInputElement, text: string): void {
  box.value = text;
  box.dispatchEvent(
    new InputEvent('input', { ...bubbling, inputType: text ? 'insertText' : 'deleteContentBackward', data: text }),
  );
}

function typeKeys(box: HTMLInputElement, text: string): void {
  setText(box, '');
  for (const key of text) {
    const press = { ...bubbling, key, keyCode: key.charCodeAt(0), charCode: key.charCodeAt(0) };
    const input = { ...bubbling, inputType: 'insertText', data: key };
    const events = [
      new KeyboardEvent('keydown', press),
      new KeyboardEvent('keypress', press),
      new InputEvent('beforeinput', input),
    ];
    if (events.every((event) => box.dispatchEvent(event))) {
      if (box.selectionStart === null) box.value += key;
      else box.setRangeText(key, box.selectionStart, box.selectionStart, 'end');
      box.dispatchEvent(new InputEvent('input', input));
    }
    box.dispatchEvent(new KeyboardEvent('keyup', press));
  }
}

/** Tries the value, and for a mask its other spellings, whole and then key by key. A mangled value is taken out again. */
export async function enterText(
  box: HTMLInputElement,
  value: string,
  spellings: string[],
  mayGoOn: () => boolean,
): Promise<boolean> {
  const before = box.value;
  const isMasked = /^[\d\s\p{P}+]+$/u.test(value) || spellings.some((text) => /^\w{3,4} \w{3}$/.test(text));
  const texts = [...new Set([value, ...(isMasked ? spellings : [])])].slice(0, mostSpellingsTried);
  for (const text of texts.filter(({ length }) => box.maxLength < 0 || length <= box.maxLength)) {
    for (const enter of isMasked
      ? [() => setText(box, text), () => typeKeys(box, withoutMask(text))]
      : [() => setText(box, text)]) {
      if (!mayGoOn()) break;
      enter();
      await settle();
      if (!showsValue(box.value, text)) continue;
      raiseEvents(box, 'change');
      return true;
    }
  }
  setText(box, before);
  return false;
}
