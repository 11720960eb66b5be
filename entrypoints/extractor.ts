import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { chatSiteOf } from '../lib/chats/conversation';
import { isTemporaryHere } from '../lib/chats/this-site';
import { extractPage, isDrawn } from '../lib/pages/extract';
import type { Extracted } from '../lib/pages/extracted';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.extract = async (): Promise<Extracted | undefined> => {
    // An article on a chat site takes follow-up questions, which may be temporary ones.
    if (isTemporaryHere(chatSiteOf(location.href))) return undefined;
    const page = extractPage();
    return isDrawn(page.text) ? { unreadable: 'drawn-on-canvas' } : page;
  };
});
