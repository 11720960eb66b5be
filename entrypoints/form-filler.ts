import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { formFiller } from '../lib/forms/page/filler';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.forms ??= formFiller();
});
