import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const scripts = new Map<string, string>();

/** An expression that gives the export `inPage` of a module, by default of control-page.ts. */
export function controlScript(module: URL = new URL('control-page.ts', import.meta.url)): string {
  const known = scripts.get(module.href);
  if (known) return known;
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(module)],
    bundle: true,
    write: false,
    globalName: 'bundle',
  });
  const script = `(() => { ${outputFiles[0]?.text}; return bundle.inPage; })()`;
  scripts.set(module.href, script);
  return script;
}
