import type { ComponentChildren, JSX } from 'preact';
import { FieldsForm, LabelledInput } from './fields-form';

type SecretFormProps = {
  /** The labels of what the user knows, and of what they choose, which is typed twice. */
  known?: string;
  chosen?: string;
  verb: string;
  onSubmit(secrets: { known: string; chosen: string }): Promise<unknown>;
  children?: ComponentChildren;
};

/** Asks for passphrases. */
export function SecretForm({ known, chosen, verb, onSubmit, children }: SecretFormProps): JSX.Element {
  async function submit(typed: (name: string) => string): Promise<void> {
    if (typed('chosen') !== typed('again')) throw new Error('The two passphrases differ.');
    await onSubmit({ known: typed('known'), chosen: typed('chosen') });
  }
  return (
    <FieldsForm verb={verb} onSubmit={submit} others={children}>
      {known && <LabelledInput isSecret name="known" label={known} autocomplete="current-password" />}
      {chosen && <LabelledInput isSecret name="chosen" label={chosen} autocomplete="new-password" />}
      {chosen && <LabelledInput isSecret name="again" label="Once more" autocomplete="new-password" />}
    </FieldsForm>
  );
}
