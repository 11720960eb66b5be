/** Chromium heeds only the last `--disable-features`, so these repeat the ones that Playwright relies on. */
const offInPlaywright = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];
const preloaded = ['SpareRendererForSitePerProcess', 'WebUIOmniboxAimPopup', 'WebUIOmniboxPopup'];

/**
 * A test's browser lives for seconds. It saves about a third of its processor time by not preloading what no test opens,
 * and by optimising only the hottest WASM functions.
 */
export const frugal: string[] = [
  `--disable-features=${[...offInPlaywright, ...preloaded]}`,
  '--js-flags=--wasm-tiering-budget=200000000',
];
