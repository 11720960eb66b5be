import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { insertAtCaret } from '../lib/editors/insert';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.insertAtCaret = insertAtCaret;
});
