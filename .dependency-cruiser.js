import { layers } from './layers.js';

/** @typedef {import('dependency-cruiser').IForbiddenRuleType} Rule */

const within = (/** @type {string} */ parent) => (parent ? `^${parent}/` : '^');
const pathOf = (/** @type {string} */ parent, /** @type {string} */ folder) =>
  within(parent) + (folder === '.' ? '[^/]+$' : `${folder}/`);

/** @returns {Rule[]} */
function rulesFor(/** @type {string} */ parent, /** @type {string[][]} */ rows) {
  return rows.flatMap((row, at) =>
    row.map((folder) => ({
      name: `layers: ${parent}/${folder}`,
      comment: 'A folder imports only from the rows below its own in layers.js.',
      severity: 'error',
      from: { path: pathOf(parent, folder) },
      to: {
        path: within(parent),
        pathNot: [folder, ...rows.slice(at + 1).flat()].map((allowed) => pathOf(parent, allowed)),
      },
    })),
  );
}

/** The files whose own folder has a row. A folder that is divided into rows lists its own files as `.`. */
const placed = Object.entries(layers).flatMap(([parent, rows]) =>
  rows
    .flat()
    .filter((folder) => !Object.hasOwn(layers, parent ? `${parent}/${folder}` : folder))
    .map((folder) => (folder === '.' ? pathOf(parent, folder) : `${pathOf(parent, folder)}[^/]+$`)),
);

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(layers).flatMap(([parent, rows]) => rulesFor(parent, rows)),
    {
      name: 'folder without a layer',
      comment: 'Give this file’s folder a row in layers.js.',
      severity: 'error',
      // A rule about modules also meets a file that imports nothing. It must have a count, which here admits all.
      from: {},
      module: { path: '.', pathNot: placed, numberOfDependentsLessThan: 100 },
    },
    {
      name: 'engine code outside the engine',
      comment: 'Call the engine through lib/protocol/engine, which also has the types of its results.',
      severity: 'error',
      from: {
        path: '^(components|lib/(content|background|importers|protocol))/',
        pathNot: '^lib/protocol/engine/types',
      },
      to: { path: '^lib/(engine|memory|models)/' },
    },
    {
      name: 'screens reach into another context',
      comment: 'The screens, the content scripts and the background meet only in lib/protocol.',
      severity: 'error',
      from: { path: '^components/' },
      to: { path: '^lib/(content|background|store)/' },
    },
    {
      name: 'memory outside its worker',
      comment: 'The memory also runs in Node, so it uses nothing of the browser’s.',
      severity: 'error',
      from: { path: '^lib/(memory|store|core)/' },
      to: { path: '^lib/platform/' },
    },
  ],
  options: {
    // It reads TypeScript through the API of version 6, which is why package.json has that beside the compiler.
    parser: 'tsc',
    tsPreCompilationDeps: true,
    exclude: { path: 'node_modules|\\.test\\.ts$|^(\\.[^/]+|demo-output|dist|public|test-results)(/|$)' },
    includeOnly: '\\.([jt]sx?|css)$|/.*\\.json$',
    enhancedResolveOptions: { extensions: ['.ts', '.tsx', '.js', '.json'] },
  },
};
