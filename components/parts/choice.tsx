import type { JSX } from 'preact';
import { attempt } from '../state/toasts';

type ChoiceProps<Value extends string> = {
  legend: string;
  options: Record<Value, { label: string; hint: string }>;
  value: Value;
  onChoose(value: Value): Promise<void>;
};

export function Choice<Value extends string>({ legend, options, value, onChoose }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option} class="option">
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => attempt(() => onChoose(option))}
          />
          <span>
            {options[option].label} <small>{options[option].hint}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
