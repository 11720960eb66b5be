import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

let script: string | undefined;

/** An expression that gives `inPage` of control-page.ts. */
export function controlScript(): string {
  if (script) return script;
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('control-page.ts', import.meta.url))],
    bundle: true,
    write: false,
    globalName: 'bundle',
  });
  script = `(() => { ${outputFiles[0]?.text}; return bundle.inPage; })()`;
  return script;
}
