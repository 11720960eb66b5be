import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { isTemporaryHere } from '../lib/content/chats/this-site';
import { extractPage, isDrawnOnCanvas } from '../lib/content/pages/extract';
import { pageScope } from '../lib/content/scope/page-scope';
import type { Extracted } from '../lib/protocol/extracted';
import { chatSiteOf } from '../lib/sites/conversation';

export default defineUnlistedScript((): void => {
  pageScope.extract = async (): Promise<Extracted | undefined> => {
    // An article on a chat site takes follow-up questions, which may be temporary ones.
    if (isTemporaryHere(chatSiteOf(location.href))) return undefined;
    const page = extractPage();
    return isDrawnOnCanvas(page.text) ? { unreadable: 'drawn-on-canvas' } : page;
  };
});
