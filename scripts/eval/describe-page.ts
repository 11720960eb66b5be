import { describeFields } from '../../lib/content/forms/describe';
import type { Field } from '../../lib/core/forms/field';

/** `places` are among all of the page's inputs; a radio group is at its first button. The title helps to tell which pages share a site. */
export type SavedForm = { fields: Field[]; places: number[]; title: string };

export async function describePage(): Promise<SavedForm> {
  const inputs = [...document.querySelectorAll('input,select,textarea')];
  const described = await describeFields(document.documentElement);
  return {
    fields: described.map(({ field }) => field),
    places: described.map(({ elements }) => inputs.indexOf(elements[0] as Element)),
    title: document.querySelector('title')?.textContent.trim() ?? '',
  };
}
