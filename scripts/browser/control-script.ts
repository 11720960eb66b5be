import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** An expression that gives `inPage` of control-page.ts. */
export function controlScript(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('control-page.ts', import.meta.url))],
    bundle: true,
    write: false,
    globalName: 'bundle',
  });
  return `(() => { ${outputFiles[0]?.text}; return bundle.inPage; })()`;
}
