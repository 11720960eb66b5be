import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const bundles = new Map<string, string>();

/** A module with all that it imports, as an inline script, after the styles that it imports. */
export function inlineScriptOf(module: URL): string {
  const html =
    bundles.get(module.href) ??
    buildSync({
      entryPoints: [fileURLToPath(module)],
      bundle: true,
      minify: true,
      write: false,
      outdir: 'unwritten',
      loader: { '.ttf': 'empty' },
      define: { 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
    })
      .outputFiles.map(({ path, text }) =>
        path.endsWith('.css') ? `<style>${text}</style>` : `<script>${text}</script>`,
      )
      .reverse()
      .join('');
  bundles.set(module.href, html);
  return html;
}
