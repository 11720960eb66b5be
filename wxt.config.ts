import { defaultClientConditions } from 'vite';
import { defineConfig } from 'wxt';
import { noteBundled, writeLicences } from './scripts/assets/licences';

// The key fixes the extension's id, and with it the database, wherever the build is loaded from. Never change it.
const key =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAyrC+NaZ5Ds+K6EjcEc9oGH/Eo4v2B/wwmDbAsf//GowgkDoZxgtS9KlGcrb1GtmXYI3lOBoex47e1ejWCw+20v5MWRnt4B84FcWtHuyfBMz2n3fcuCkFPbJlCXxAjqTKjx3+7M+DDZ3IHHy1klgT2uv4NibQMN5gj1VIZ4OxI5nC8cVaVvX4MM2uri9OnP7qD/l9sx6HH3RXyjEusNAG4qmKzHRi1lfJkw1OUCd67vEvKGCKto2zIIF+qjHyKlaXZcXqL8Fh53p79HStqQjISa9J1ImfpZCVJBI3ZZ5lM2TS8qYsvANHPVBsieLFM3PxGJDZGiPIeYqK+PzoHSBv8wIDAQAB';

export default defineConfig({
  imports: false,
  manifest: {
    name: 'Throughline',
    key,
    // The first that can close storage.local, and with it the settings, to content scripts.
    minimum_chrome_version: '140',
    incognito: 'not_allowed',
    permissions: [
      'alarms',
      'contextMenus',
      'idle',
      'offscreen',
      'scripting',
      'sidePanel',
      'storage',
      'unlimitedStorage',
      'webNavigation',
      'webRequest',
    ],
    optional_permissions: ['downloads', 'history', 'nativeMessaging'],
    host_permissions: ['<all_urls>'],
    content_scripts: [
      {
        js: ['content-script.js'],
        matches: ['http://*/*', 'https://*/*'],
        all_frames: true,
        match_origin_as_fallback: true,
        run_at: 'document_end',
      },
    ],
    action: { default_title: 'Open Throughline' },
    commands: {
      _execute_action: { suggested_key: { default: 'Alt+Shift+M' } },
      'add-context': { suggested_key: { default: 'Alt+Shift+K' }, description: 'Add context to the text box' },
      'fill-form': { suggested_key: { default: 'Alt+Shift+F' }, description: 'Fill the form on this page' },
    },
    content_security_policy: {
      extension_pages:
        "default-src 'self'; connect-src 'self' http: https:; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    },
    // Cross-origin isolation gives the models' worker shared memory, and so threads.
    cross_origin_embedder_policy: { value: 'require-corp' },
    cross_origin_opener_policy: { value: 'same-origin' },
  },
  hooks: { 'build:done': ({ config }) => writeLicences(config.outDir) },
  vite: () => ({
    plugins: [noteBundled()],
    worker: {
      format: 'es',
      // Mozilla's linter refuses a script of more than 5 MB.
      rollupOptions: {
        output: { manualChunks: (id) => /(eng-core-web-model|english(?=.weights))[^.]*\.json$/.exec(id)?.[1] },
      },
      // transformers.js names a CDN as its runtime's default place. It is never used, but a store's review would object.
      plugins: () => [
        noteBundled(),
        { name: 'without-cdn', renderChunk: (code) => code.replaceAll('https://cdn.jsdelivr.net/npm/', '/wasm/') },
      ],
    },
    // The condition makes onnxruntime load its WASM from public/wasm instead of inlining a second copy.
    resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  }),
});
