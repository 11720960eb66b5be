import { draftIn } from '../../editors/box-text';

/** A press of Enter or a click while a text box held `text`. Whether it sent the text shows only afterwards. */
export type SendAttempt = { editor: HTMLElement; text: string; at: number };

type SendListener = {
  attempted(attempt: SendAttempt): void;
  /** The user is about to change the text of a box. */
  editing(): void;
};

export function chatBoxOf(event: Event): HTMLElement | undefined {
  const [target] = event.composedPath();
  if (target instanceof HTMLInputElement) {
    const isCredential = target.form?.querySelector('[type="password"]') || /name|code|cc-/.test(target.autocomplete);
    return target.type === 'text' && !isCredential && !target.closest('search, [role="search"]') ? target : undefined;
  }
  if (target instanceof HTMLTextAreaElement) return target;
  const editable = event.composedPath().findLast((node) => node instanceof HTMLElement && node.isContentEditable);
  return editable as HTMLElement | undefined;
}

/** Reports the user's attempts to send. It listens in the capture phase, before the page empties the box. */
export function watchChatSends(listener: SendListener, signal: AbortSignal): void {
  let editor: HTMLElement | undefined;

  function attempt(): void {
    const text = editor && draftIn(editor);
    if (editor && text) listener.attempted({ editor, text, at: Date.now() });
  }

  function onKey(event: KeyboardEvent): void {
    const box = chatBoxOf(event);
    if (!box) return;
    editor = box;
    // The Enter that accepts an input method's candidate is no send. Some mark it only by its key code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key === 'Enter' && !isComposing) attempt();
    else if (!/^(?:Shift|Control|Alt|Meta)$/.test(event.key)) listener.editing();
  }

  function onEdit(event: InputEvent): void {
    editor = chatBoxOf(event) ?? editor;
    if (!/^insert(?:LineBreak|Paragraph)$/.test(event.inputType)) listener.editing();
  }

  function onPress(event: Event): void {
    if (!editor || !event.composedPath().includes(editor)) attempt();
  }

  function listen<Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void {
    addEventListener(type, (event) => event.isTrusted && hear(event), { signal, capture: true, passive: true });
  }

  listen('keydown', onKey);
  listen('beforeinput', onEdit);
  listen('pointerdown', onPress);
  listen('click', onPress);
  // A page may fill the box itself, from a suggestion or by dictation.
  listen('focusin', (event) => {
    editor = chatBoxOf(event) ?? editor;
  });
}
