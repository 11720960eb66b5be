import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { extractPage, isDrawn } from '../lib/pages/extract';
import type { Extracted } from '../lib/pages/extracted';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.extract = async (): Promise<Extracted> => {
    const page = extractPage();
    return isDrawn(page.text) ? { unreadable: 'drawn-on-canvas' } : page;
  };
});
