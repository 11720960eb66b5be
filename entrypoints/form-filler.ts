import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { formFiller } from '../lib/content/forms/filler';
import { pageScope } from '../lib/content/scope/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.forms ??= formFiller();
});
