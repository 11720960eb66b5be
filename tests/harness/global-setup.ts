import { ensureBrowser } from '../../cli/browser/find';
import { ensureFirefox } from './find-firefox';

/** Runs before the browser tests, so that an installation does not count against a test's time. */
export default function installBrowsers(): void {
  ensureBrowser();
  ensureFirefox();
}
