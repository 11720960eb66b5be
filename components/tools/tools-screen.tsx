import type { JSX } from 'preact';

export function ToolsScreen(): JSX.Element {
  return <h1>Tools</h1>;
}
