import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchChat } from '../lib/content/chats/follow/watch-chat';
import { pageScope } from '../lib/content/scope/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.watchChat = watchChat;
});
