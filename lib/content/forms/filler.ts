import type { pageScope } from '../scope/page-scope';
import { checkFillable, fillField, undoFilledFields } from './apply';
import { PageFields, visiblePartOfField } from './page-fields';
import { watchFormSends } from './watch-submits';

const ring = { outline: '3px solid #0f9488', outlineOffset: '2px' };
/** In case the panel closes while it points at a field. */
const markMs = 20_000;

/** The form requests of this page. No value from the memory reaches it before the user presses Fill. */
export function formFiller(): NonNullable<typeof pageScope.forms> {
  const page = new PageFields();
  let mark: Animation | undefined;
  return {
    onEvent: watchFormSends(page),
    readForm: () => page.read(),
    async markField(key) {
      const each = page.withKey(key);
      const face = each && visiblePartOfField(each);
      mark?.cancel();
      face?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      mark = face?.animate([ring, ring], markMs);
    },
    async checkField(entry, waits) {
      const each = page.withKey(entry.key);
      return each ? checkFillable(each, entry, waits) : 'changed';
    },
    async writeField(entry) {
      const each = page.withKey(entry.key);
      return each ? fillField(each, entry) : 'changed';
    },
    undoFill: () => undoFilledFields(page.all),
  };
}
