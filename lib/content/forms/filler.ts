import type { pageScope } from '../scope/page-scope';
import { check, undo, write } from './apply';
import { faceOfField, PageFields } from './page-fields';
import { watchFormSends } from './sends';

const ring = { outline: '3px solid #0f9488', outlineOffset: '2px' };
/** In case the panel closes while it points at a field. */
const markMs = 20_000;

/** All that is done with a page's forms. Nothing of the memory comes here before the user presses Fill. */
export function formFiller(): NonNullable<typeof pageScope.forms> {
  const page = new PageFields();
  let mark: Animation | undefined;
  return {
    onEvent: watchFormSends(page),
    readForm: () => page.read(),
    async markField(key) {
      const each = page.withKey(key);
      const face = each && faceOfField(each);
      mark?.cancel();
      face?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      mark = face?.animate([ring, ring], markMs);
    },
    async checkField(entry, waits) {
      const each = page.withKey(entry.key);
      return each ? check(each, entry, waits) : 'changed';
    },
    async writeField(entry) {
      const each = page.withKey(entry.key);
      return each ? write(each, entry) : 'changed';
    },
    undoFill: () => undo(page.all),
  };
}
