import { chatSiteOf } from './conversation';

const signInHost =
  /^(?:accounts?|login|logon|signin|auth|sso|idp|appleid|myaccount)\.[\w-]+\.|\.(?:okta|auth0|onelogin)\.com$/;
const signInStep =
  /^(?:(?:log|sign)[-_]?(?:in|on|up)|wp-login|authorize|two[-_]factor|(?:reset|forgot|change)[-_]?password|password[-_]?reset)(?:\.\w+)?$/i;
/** Sections in which a step's name is a topic, as in `/wiki/Login` or `/docs/cli/login`. */
const reference = /^(?:wiki|docs?|documentation|reference|blog|guides?|tags?|tagged|topics?|blob|tree|dictionary)$/i;

export function isSignInAddress(url: URL): boolean {
  const steps = `${url.pathname}/${url.hash.match(/^#!?\/([^?]*)/)?.[1] ?? ''}`.split('/');
  const signIn = steps.findIndex((step) => signInStep.test(step));
  return (
    signInHost.test(url.hostname) ||
    (url.searchParams.has('client_id') && url.searchParams.has('redirect_uri')) ||
    url.searchParams.has('SAMLRequest') ||
    (signIn >= 0 && !url.hostname.startsWith('docs.') && !steps.slice(0, signIn).some((step) => reference.test(step)))
  );
}

/** ChatGPT's parameter counts on any site, since self-hosted apps copy it. */
export function isTemporaryChatAddress(url: URL): boolean {
  const sign = chatSiteOf(url.href)?.temporary?.address;
  return url.searchParams.get('temporary-chat') === 'true' || sign?.test(url.pathname + url.search + url.hash) === true;
}
