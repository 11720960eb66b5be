import type { JSX } from 'preact';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { settings, updateSettings } from '../state/settings';
import { suggestAgain, updateNotes } from '../state/tab-suggestions';
import { attempt } from '../state/toasts';

const budgets = [500, 1_000, 2_000, 4_000, 8_000, 16_000];

async function limitTo(project: number | undefined): Promise<void> {
  await updateNotes(() => ({ project }));
  suggestAgain();
}

/** Shows once the user has made a topic a project. */
export function ProjectChoice({ project }: { project?: number }): JSX.Element | null {
  const { value: projects = [] } = useLive(undefined, () => engine.graph.projects(), watchGraph);
  if (projects.length === 0 && project === undefined) return null;
  return (
    <select
      class="field"
      aria-label="Limit to a project"
      value={project ?? ''}
      onChange={({ currentTarget: { value } }) => attempt(() => limitTo(value ? Number(value) : undefined))}
    >
      <option value="">From all of my memory</option>
      {projects.map(({ id, name }) => (
        <option key={id} value={id}>
          Only from {name}
        </option>
      ))}
    </select>
  );
}

export function BlockSize({ length }: { length: number }): JSX.Element {
  const { contextBudget } = settings.value;
  return (
    <p class={length > contextBudget ? 'size over grow' : 'size grow'}>
      {length.toLocaleString()} of{' '}
      <select
        class="field"
        aria-label="The most characters to insert"
        value={contextBudget}
        onChange={({ currentTarget: { value } }) => attempt(() => updateSettings({ contextBudget: Number(value) }))}
      >
        {budgets.map((budget) => (
          <option key={budget} value={budget}>
            {budget.toLocaleString()}
          </option>
        ))}
      </select>{' '}
      characters
    </p>
  );
}
