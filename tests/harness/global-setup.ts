import { ensureBrowser } from '../../cli/browser/find';

/** Runs before the browser tests, so that an installation does not count against a test's time. */
export default function installBrowser(): void {
  ensureBrowser();
}
