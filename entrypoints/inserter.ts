import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { insertInto } from '../lib/editors/insert';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.insertInto = insertInto;
});
