import { type Signal, signal } from '@preact/signals';
import { reasonOf } from '../wording/phrases';

/** `subject` tells apart two actions whose messages have the same text. */
export type Toast = { text: string; action?: { label: string; subject?: string; run(): Promise<void> } };

const plainMs = 6_000;
/** Shorter than the minute for which the engine can undo. */
const actionMs = 30_000;

export const toasts: Signal<Toast[]> = signal([]);

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((shown) => shown !== toast);
}

/** Shows a message. It replaces earlier ones, except those with an action, which stay for their whole time. */
export function showToast(text: string, action?: Toast['action']): void {
  const toast = { text, action };
  toasts.value = [
    ...toasts.value.filter(
      (shown) => shown.action && (shown.text !== text || shown.action.subject !== action?.subject),
    ),
    toast,
  ];
  setTimeout(() => dismiss(toast), action ? actionMs : plainMs);
}

/** Runs `work`, and shows the user why if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    showToast(`That did not work. ${reasonOf(error)}`);
  }
}
