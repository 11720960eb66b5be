import type { JSX } from 'preact';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { dateChoices, type FilterChoice } from './filter-choice';

const kinds: Record<FilterChoice['kind'], string> = {
  '': 'Any kind',
  page: 'Pages',
  chat: 'Chats',
  document: 'Documents',
  link: 'Links',
  selection: 'Selections',
  note: 'Notes',
};

const sitesOffered = 500;

type FilterBarProps = { choice: FilterChoice; onChange(choice: FilterChoice): void };
type FieldProps = FilterBarProps & { name: keyof FilterChoice; label: string };

function Select({ choice, onChange, name, label, options }: FieldProps & { options: string[][] }): JSX.Element {
  return (
    <select
      class={choice[name] ? 'field one-line chosen' : 'field one-line'}
      aria-label={label}
      value={choice[name]}
      onChange={(event) => onChange({ ...choice, [name]: event.currentTarget.value })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

function Day({ choice, onChange, name, label }: FieldProps): JSX.Element {
  return (
    <input
      class="field"
      type="date"
      aria-label={label}
      max="9999-12-31"
      value={choice[name]}
      onChange={(event) => onChange({ ...choice, [name]: event.currentTarget.value })}
    />
  );
}

export function FilterBar(props: FilterBarProps): JSX.Element {
  const { value: used = [] } = useLive(undefined, () => engine.sources.sites(), watchSources);
  // The chosen site stays on the list after its last source is forgotten.
  const sites = [...new Set([...used.slice(0, sitesOffered).map(({ site }) => site), props.choice.site])].filter(
    Boolean,
  );
  return (
    <section class="filters" aria-label="Filters">
      <div class="row">
        <Select {...props} name="kind" label="Kind" options={Object.entries(kinds)} />
        <Select
          {...props}
          name="site"
          label="Site"
          options={[['', 'Any site'], ...sites.map((site) => [site, site])]}
        />
        <Select {...props} name="date" label="Date" options={Object.entries(dateChoices)} />
      </div>
      {props.choice.date === 'range' && (
        <div class="row">
          <Day {...props} name="first" label="First day" />
          <span aria-hidden="true">–</span>
          <Day {...props} name="last" label="Last day" />
        </div>
      )}
    </section>
  );
}
