import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { insertInto } from '../lib/content/editors/insert';
import { pageScope } from '../lib/content/scope/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.insertInto = insertInto;
});
