import type { ChatSite } from '../../sites/chats/chat-site';
import { chatSites } from '../../sites/chats/site-list';
import { chatSiteOf } from '../../sites/conversation';
import { isTemporaryChatAddress } from '../../sites/private-addresses';

/** The site that this page belongs to by its host, or the self-hosted app that it is by its markup. */
export function siteHere(): ChatSite | undefined {
  const isDrawnBy = ({ fingerprint }: ChatSite): unknown => fingerprint && document.querySelector(fingerprint);
  return chatSiteOf(location.href) ?? chatSites.find(isDrawnBy);
}

export function isTemporaryHere(site: ChatSite | undefined): boolean {
  const { marker, cookie, stored } = site?.temporary ?? {};
  return Boolean(
    isTemporaryChatAddress(new URL(location.href)) ||
      (marker && [...document.querySelectorAll(marker)].some((element) => element.checkVisibility())) ||
      (cookie && document.cookie.split('; ').includes(`${cookie}=true`)) ||
      (stored && localStorage.getItem(stored) === 'true'),
  );
}

export function titleHere(site: ChatSite | undefined): string {
  return document.title.replace(site?.titleNoise ?? '', '').slice(0, 300);
}
