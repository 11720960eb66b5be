import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchChat } from '../lib/chats/watch-chat';
import { pageScope } from '../lib/protocol/page-scope';

export default defineUnlistedScript((): void => {
  pageScope.watchChat = watchChat;
});
