import { parseArgs } from 'node:util';

type Command =
  | { command: 'start' | 'demo' | 'help' | 'version' | 'mcp uninstall' }
  | { command: 'mcp'; name?: string }
  | { command: 'mcp install'; name?: string; profiles: string[] }
  | { command: 'mcp host'; folder: string };

export const usage = `Usage: throughline [command]

  throughline                 Open a browser with the extension, on a lasting profile
  throughline demo            Run the demo on sample pages; screenshots go to ./demo-output
  throughline mcp install     Connect your browsers to MCP clients, and print a client's configuration
      --name NAME             What Throughline calls the client (default: what it calls itself)
      --profile DIR           Also a browser that runs with --user-data-dir=DIR; may be repeated
  throughline mcp uninstall   Undo that
  throughline mcp             The MCP server, over stdio. A client starts it. Takes --name too
  throughline --help, --version

Environment:
  THROUGHLINE_BROWSER         The Chromium-family browser to start
  THROUGHLINE_MODELS          A folder with the models, instead of downloading them
  THROUGHLINE_KEY             An MCP client's key, as in its printed configuration`;

const options = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  name: { type: 'string' },
  profile: { type: 'string', multiple: true },
} as const;

function refuse(why: string): never {
  throw new Error(`${why} See "throughline --help".`);
}

export function commandOf(args: string[]): Command {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) refuse(`There is no option ${token.rawName}.`);
    const needsValue = token.name === 'name' || token.name === 'profile';
    if (needsValue && !token.value?.trim()) refuse(`${token.rawName} needs a value.`);
  }
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { name, profile: profiles = [] } = values;
  const command = positionals.join(' ') || 'start';
  if (values.help || command === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };
  const [first, second, folder] = positionals;
  if (first === 'mcp' && second === 'host' && folder) return { command: 'mcp host', folder };
  if (command === 'mcp install') return { command, name, profiles };
  if (command !== 'mcp' && command !== 'start' && command !== 'demo' && command !== 'mcp uninstall')
    refuse(`There is no command "${command}".`);
  if (profiles.length > 0) refuse('--profile goes with "mcp install".');
  if (command === 'mcp') return { command, name };
  return name === undefined ? { command } : refuse('--name goes with "mcp" and "mcp install".');
}
