import type { ComponentChildren, JSX } from 'preact';
import { FieldsForm, LabelledInput } from './fields-form';

type SecretFormProps = {
  /**
   * Labels for the field of an existing passphrase, and for that of a new one, which is typed twice. A field without a
   * label is left out.
   */
  known?: string;
  chosen?: string;
  verb: string;
  onSubmit(secrets: { known: string; chosen: string }): Promise<unknown>;
  children?: ComponentChildren;
};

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
