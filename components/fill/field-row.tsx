import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Item } from '../../lib/core/item';
import { type SharingRules, yieldsToClick } from '../../lib/core/sharing/policy';
import type { FillDoubt, Proposal } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { openPassage } from '../state/card-actions';
import { view } from '../state/view';
import { whyWithheld } from '../wording/sharing';
import { WriterOutput } from '../writer/writer-output';
import { type FillChoice, type FillFailure, type FillLine, filledTextOf, proposalKeyOf } from './lines';

const obstacles: Record<FillFailure, string> = {
  withheld: 'Not filled: it was withheld',
  redacted: 'Not filled: it holds a password, a key or a card number',
  changed: 'Not filled: the field changed after it was shown here',
  hidden: 'Not filled: the field is hidden or covered',
  taken: 'Not filled: it holds something already',
  locked: 'Not filled: the page has locked it',
  'no-option': 'Not filled: the list has no such choice',
  refused: 'Not filled: the page did not keep the value',
};

const doubts: Record<FillDoubt, string> = {
  'someone-else': 'This seems to ask about someone else.',
  'another-time': 'This seems to ask about an earlier time.',
  'part-of-name': 'This may be only part of the name.',
  'private-order': 'Left out of a private order.',
};

type RowProps = {
  line: FillLine;
  rules?: SharingRules;
  onChoose(choice: FillChoice): void;
  onEdit(text: string, items: Item[]): void;
  onPoint(isPointed: boolean): void;
};

function Origin({ proposal: { items, origin } }: { proposal: Proposal }): JSX.Element {
  const [first] = items;
  const open = async (): Promise<void> => {
    if (first?.quote) await openPassage(first.quote.card, first.quote.match);
    else view.value = 'Me';
  };
  const said = first?.sourceIds.length ? 'You said so' : 'You saved it';
  const words = {
    fact: `${said}: ${items.map(({ label }) => label).join(', ')}`,
    answer: `Your answer on ${first?.quote?.card.site}`,
    passage: first?.label,
  };
  return (
    <button type="button" class="origin grow one-line" title="Open the source" onClick={open}>
      {words[origin]}
    </button>
  );
}

function Editor({
  line,
  proposal,
  onChoose,
  onEdit,
  onClose,
}: Omit<RowProps, 'onPoint'> & { proposal: Proposal; onClose(): void }): JSX.Element {
  const typed = useSignal(filledTextOf(proposal));
  const { field, proposals, question } = line;
  const items = [...new Map(proposals.flatMap((each) => each.items).map((item) => [item.key, item])).values()];
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    typed.value = currentTarget.value;
  };
  function save(text: string, from: Item[]): void {
    if (!text.trim()) throw new Error('The value is empty. Untick the field to leave it out.');
    if (field.maxLength > 0 && text.trim().length > field.maxLength)
      throw new Error(`This field takes at most ${field.maxLength} characters.`);
    if (text !== filledTextOf(proposal)) onEdit(text.trim(), from);
    onClose();
  }
  function pick(other: Proposal): void {
    onChoose({ picked: proposalKeyOf(other), edit: undefined, isTicked: true });
    onClose();
  }
  const common = { class: 'field', 'aria-label': `Value for ${question}`, value: typed.value, onInput, ref: focusOnce };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape closes it from any of its controls.
    <div class="change" onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      {field.options.length > 0 && (
        <select {...common}>
          {field.options.map(({ text }) => (
            <option key={text}>{text}</option>
          ))}
        </select>
      )}
      {field.options.length === 0 &&
        (field.type === 'textarea' ? <textarea {...common} rows={5} dir="auto" /> : <input {...common} dir="auto" />)}
      {proposals
        .filter((other) => proposalKeyOf(other) !== proposalKeyOf(proposal))
        .map((other) => (
          <Button key={proposalKeyOf(other)} look="outlined" onPress={() => pick(other)}>
            <span class="one-line">Use {filledTextOf(other)}</span>
          </Button>
        ))}
      {line.kind === 'none' && field.options.length === 0 && (
        <WriterOutput
          label="Draft an answer"
          task={{ kind: 'form', question, maxLength: field.maxLength }}
          items={items}
        >
          {({ text, sent }) => (
            <Button look="tinted" onPress={() => save(text, sent)}>
              Use this draft
            </Button>
          )}
        </WriterOutput>
      )}
      <div class="actions">
        <Button look="tinted" onPress={() => save(typed.value, proposal.items)}>
          Done
        </Button>
        <Button onPress={onClose}>Cancel</Button>
      </div>
    </div>
  );
}

const focusOnce = (element: HTMLElement | null): void => element?.focus();

function noteOn({ kind, state, proposal, field }: FillLine): string | undefined {
  if (state === 'written') return 'Filled';
  if (kind === 'secret' || kind === 'search') return 'Never filled';
  if (state === 'taken') return 'Left as it is';
  if (!proposal) return 'Nothing known';
  if (proposal.value !== undefined) return undefined;
  return field.type === 'select' ? 'If the list offers it' : 'Does not fit this field';
}

export function FieldRow(props: RowProps): JSX.Element {
  const { line, rules, onChoose, onPoint } = props;
  const { proposal, state, isTicked, obstacle } = line;
  const isEditing = useSignal(false);
  const name = line.question || line.field.name || 'Field without a name';
  const withheld = line.isReleased ? undefined : proposal?.withheld;
  const isOpen = proposal !== undefined && state !== 'written' && state !== 'taken';
  const setEditing = (value: boolean) => (): void => {
    isEditing.value = value;
    if (!value) document.getElementById(`field-${line.key}`)?.focus();
  };
  return (
    <li
      id={`field-${line.key}`}
      class={state === 'written' ? 'field-row filled' : isTicked ? 'field-row' : 'field-row left-out'}
      aria-label={name}
      tabIndex={isOpen ? -1 : 0}
      onPointerEnter={() => onPoint(true)}
      onPointerLeave={() => onPoint(false)}
      onFocusIn={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || onPoint(true)}
      onFocusOut={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || onPoint(false)}
    >
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            checked={isTicked || state === 'written'}
            disabled={!isOpen || withheld !== undefined}
            onChange={() => onChoose({ isTicked: !isTicked })}
          />
          <span dir="auto">{name}</span>
        </label>
        <small class="standing">{noteOn(line)}</small>
      </div>
      {proposal && isEditing.value && <Editor {...props} proposal={proposal} onClose={setEditing(false)} />}
      {proposal && !isEditing.value && state !== 'taken' && (
        <>
          <p class="value" dir="auto">
            {filledTextOf(proposal)}
          </p>
          <div class="actions">
            <Origin proposal={proposal} />
            {isOpen && (
              <Button onPress={setEditing(true)}>
                {line.proposals.length > 1 ? `Change (${line.proposals.length})` : 'Change'}
              </Button>
            )}
          </div>
        </>
      )}
      {isOpen && !isTicked && line.doubt && <p class="reason">{doubts[line.doubt]}</p>}
      {isOpen && proposal.namesOther && (
        <p class="reason">Names {proposal.namesOther}. Check it before you use it here.</p>
      )}
      {isOpen && withheld && withheld.reason !== 'unasked' && (
        <div class="actions">
          <span class="reason grow">{whyWithheld(withheld, rules)}</span>
          {yieldsToClick(withheld) && (
            <Button look="tinted" onPress={() => onChoose({ released: proposalKeyOf(proposal), isTicked: true })}>
              Release
            </Button>
          )}
        </div>
      )}
      {obstacle && state !== 'written' && <p class="reason">{obstacles[obstacle]}</p>}
    </li>
  );
}
