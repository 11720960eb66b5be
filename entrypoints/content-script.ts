import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { watchFrame } from '../lib/content/watch-frame';

// Registered by hand in wxt.config.ts: WXT's own content-script wrapper announces itself to the page with an event.
export default defineUnlistedScript(watchFrame);
