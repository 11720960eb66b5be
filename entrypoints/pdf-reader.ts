import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { extractPdf } from '../lib/pages/extract-pdf';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.extract = extractPdf;
});
