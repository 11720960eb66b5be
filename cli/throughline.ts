#!/usr/bin/env node
import { version } from '../package.json';
import { commandOf, usage } from './arguments';
import { runCommand } from './system/run-command';

// Each part is loaded when it is asked for, so that the host and the server start without the browser driver.
await runCommand(async () => {
  const asked = commandOf(process.argv.slice(2));
  switch (asked.command) {
    case 'help':
      return console.log(usage);
    case 'version':
      return console.log(version);
    case 'start':
      return (await import('./start')).start(await (await import('./extension/extension')).readyExtension());
    case 'demo':
      return (await import('./demo/tour')).runDemo(await (await import('./extension/extension')).readyExtension());
    case 'mcp':
      return (await import('./mcp/server')).serveTools(asked.name);
    case 'mcp install':
      return (await import('./mcp/register')).install(asked.name, asked.profiles);
    case 'mcp uninstall':
      return (await import('./mcp/register')).uninstall();
    case 'mcp host':
      return (await import('./mcp/host')).runHost(asked.folder);
  }
});
