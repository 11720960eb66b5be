import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { extractPdf } from '../lib/content/pages/extract-pdf';
import { pageScope } from '../lib/content/scope/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.extract = extractPdf;
});
