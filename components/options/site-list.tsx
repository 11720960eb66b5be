import type { JSX } from 'preact';
import { AddForm } from '../parts/add-form';
import { IconButton } from '../parts/button';
import { removeRule } from '../state/sites';

type SiteListProps = {
  title: string;
  hint: string;
  verb: string;
  sites: string[];
  onAdd(typed: string): Promise<void>;
  onRemove?(site: string): Promise<void>;
};

export function SiteList({ title, hint, verb, sites, onAdd, onRemove = removeRule }: SiteListProps): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{hint}</p>
      {sites.length > 0 && (
        <ul class="sites">
          {sites.toSorted().map((site) => (
            <li key={site} class="row">
              <span class="grow">{site}</span>
              <IconButton icon="close" label={`Remove ${site}`} onPress={() => onRemove(site)} />
            </li>
          ))}
        </ul>
      )}
      <AddForm label={`Site to ${verb.toLowerCase()}`} placeholder="example.com" verb={verb} onAdd={onAdd} />
    </section>
  );
}
