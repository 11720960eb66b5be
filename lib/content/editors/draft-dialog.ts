const title = 'Your draft';
const explanation = 'The text box changed your draft when Throughline inserted into it. This is what you had written.';
const buttonStyle = 'font: inherit; padding: 5px 14px; border-radius: 6px; cursor: pointer; border: 1px solid';

/** Styles are set through the element, since a page's policy may forbid style sheets. */
function styled<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...children);
  return element;
}

/** Shows a draft that its box has lost, until the user closes it. The page had the draft already, so it learns nothing. */
export function showDraft(draft: string): void {
  const field = styled(
    'textarea',
    'font: inherit; width: 100%; box-sizing: border-box; padding: 8px; resize: vertical',
  );
  Object.assign(field, { value: draft, readOnly: true, rows: 8, ariaLabel: title });
  const copy = styled('button', `${buttonStyle} #0b6e66; background: #0b6e66; color: white`, 'Copy');
  const close = styled('button', `${buttonStyle} GrayText; background: none; color: inherit`, 'Close');
  const dialog = styled(
    'dialog',
    'font: 14px/1.45 system-ui; color-scheme: light dark; width: 480px; box-sizing: border-box; padding: 16px; border: 1px solid GrayText; border-radius: 10px',
    styled('strong', 'font-size: 16px', title),
    styled('p', 'margin: 4px 0 12px', explanation),
    field,
    styled('div', 'display: flex; gap: 8px; margin-top: 8px', copy, close),
  );
  dialog.ariaLabel = title;
  const host = styled('div', 'all: initial');
  // Closed, so that the draft is not captured as text of the page.
  host.attachShadow({ mode: 'closed' }).append(dialog);

  copy.addEventListener('click', () => {
    field.select();
    // Pages without HTTPS have no other way to the clipboard.
    if (document.execCommand('copy')) copy.textContent = 'Copied';
    copy.focus();
  });
  close.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => host.remove());
  for (const type of ['keydown', 'keyup', 'copy']) host.addEventListener(type, (event) => event.stopPropagation());
  document.documentElement.append(host);
  dialog.showModal();
  field.select();
}
