import type { JSHandle, Page } from 'playwright-core';
import { controlScript } from '../../cli/browser/control-script';
import { marksIn } from './model';
import type { inPage, Row, RowChanges } from './tables-page';

/** `names` are the marks and row ids that occur in its key or its value. A row that does not open has no `value`. */
export type OpenRow = Omit<Row, 'text'> & { value?: unknown; marks: string[]; names: string[] };

const rowId = /(?<=")[\w-]{20}(?=")/g;

function opened({ text, ...row }: Row): OpenRow {
  const all = `${JSON.stringify(row.key)} ${text}`;
  const marks = marksIn(all);
  return { ...row, value: text && JSON.parse(text), marks, names: [...marks, ...new Set(all.match(rowId))] };
}

/** A decrypted copy of every table. Only rows that were written since the last reading are decrypted again. */
export class Tables {
  readonly #rows = new Map<string, OpenRow>();
  readonly #readers = new WeakMap<Page, JSHandle<typeof inPage>>();

  async read(control: Page): Promise<OpenRow[]> {
    const reader =
      this.#readers.get(control) ??
      (await control.evaluateHandle<typeof inPage>(controlScript(new URL('tables-page.ts', import.meta.url))));
    this.#readers.set(control, reader);
    const known = JSON.stringify([...this.#rows.keys()]);
    const changes = await reader.evaluate((page, stamps) => page.changesSince(stamps), known);
    const { gone, written } = JSON.parse(changes) as RowChanges;
    for (const stamp of gone) this.#rows.delete(stamp);
    for (const row of written) this.#rows.set(row.stamp, opened(row));
    return [...this.#rows.values()];
  }
}
