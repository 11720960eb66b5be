import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Claim, Fact } from '../../lib/core/fact';
import { choicesIn, offeredFacts } from '../../lib/core/fact-meaning/offered-facts';
import { Button, IconButton } from '../parts/button';
import { Notice } from '../parts/messages';
import { type Tickable, TickList } from '../parts/tick-list';
import { counted, reasonOf } from '../wording/phrases';
import { correct } from './correcting';
import { factOption } from './fact-option';

/** With neither `people` nor `failure`, the file is still being read. */
export type ProfileFileState = { name: string; people?: Claim[][]; failure?: string };

export function FileButton({ reading }: { reading: Signal<ProfileFileState | undefined> }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  async function read({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = '';
    if (!file) return;
    const begun = { name: file.name };
    reading.value = begun;
    const result = await import('../../lib/importers/profile-files/profile-file')
      .then(async ({ readProfileFile }) => ({ people: await readProfileFile(file) }))
      .catch((error) => ({ failure: reasonOf(error) }));
    if (reading.value === begun) reading.value = { ...begun, ...result };
  }
  return (
    <>
      <IconButton icon="document" label="Add facts from a vCard or CV" onPress={() => input.current?.click()} />
      <input ref={input} hidden type="file" accept=".vcf,.vcard,.pdf,.txt,.md" onChange={read} />
    </>
  );
}

function optionsOf(claims: Claim[], facts: Fact[]): Tickable<Claim[]>[] {
  const isNew = ({ subject, slot, value }: Claim): boolean =>
    !facts.some(
      (fact) =>
        fact.status === 'current' &&
        fact.subject === subject &&
        fact.slot === slot &&
        fact.value.toLowerCase() === value.toLowerCase(),
    );
  return offeredFacts(
    choicesIn(claims).filter((choice) => choice.some(isNew)),
    facts,
  ).map(factOption);
}

const nameIn = (claims: Claim[]): string | undefined =>
  (claims.find(({ slot }) => slot === 'name') ?? claims[0])?.value;

export function FromFile({
  name,
  people,
  failure,
  facts,
  onClose,
}: ProfileFileState & { facts: Fact[]; onClose(): void }): JSX.Element {
  const chosen = useSignal(0);
  const close = <Button onPress={onClose}>Close</Button>;
  if (failure)
    return (
      <Notice warning action={close}>
        {name}: {failure}
      </Notice>
    );
  if (!people) return <Notice action={close}>Reading {name}…</Notice>;
  const options = optionsOf(people[chosen.value] ?? [], facts);
  async function keep(groups: Claim[][]): Promise<void> {
    const claims = groups.flat();
    await correct({ action: 'addAll', claims }, `Added ${counted(claims.length, 'fact')}.`);
    onClose();
  }
  return (
    <>
      {people.length > 1 && (
        <label>
          Which of these {people.length} cards is yours?
          <select
            class="field"
            value={chosen.value}
            onChange={({ currentTarget }) => {
              chosen.value = currentTarget.selectedIndex;
            }}
          >
            {[...people.entries()].map(([place, claims]) => (
              <option key={place} value={place}>
                {nameIn(claims)}
              </option>
            ))}
          </select>
        </label>
      )}
      {options.length === 0 && <Notice action={close}>Your memory has all of this already.</Notice>}
      {options.length > 0 && (
        <TickList
          key={`${chosen.value} ${options.length}`}
          title={`Facts in ${name}`}
          options={options}
          onKeep={keep}
          onDecline={onClose}
        >
          Only what you tick is kept, and not the file.
        </TickList>
      )}
    </>
  );
}
