import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { SyncStatus, SyncTarget } from '../../lib/protocol/engine/types';
import { Choice } from '../parts/choice';
import { FieldsForm, LabelledInput } from '../parts/fields-form';
import { canUseFolders, pickFolder } from './folders';

const kinds = {
  folder: { label: 'A folder', hint: 'An empty one that Syncthing, Dropbox, iCloud Drive or the like keeps in sync.' },
  bucket: { label: 'An S3 bucket', hint: 'At Amazon, Cloudflare, Backblaze, or on a server of your own.' },
};

type StorageFormProps = {
  verb: string;
  bucket?: SyncStatus['bucket'];
  onChosen(storage: SyncTarget, typed: (name: string) => string): Promise<void>;
  children?: ComponentChildren;
};

export function StorageForm({ verb, bucket, onChosen, children }: StorageFormProps): JSX.Element {
  const kind = useSignal<keyof typeof kinds>(bucket || !canUseFolders ? 'bucket' : 'folder');
  async function submit(typed: (name: string) => string): Promise<void> {
    if (kind.value === 'bucket') {
      const [address, region, keyId, key] = [typed('address'), typed('region'), typed('keyId'), typed('key')];
      return onChosen({ bucket: { address, region, keyId, key } }, typed);
    }
    const folder = await pickFolder();
    if (folder) await onChosen({ folder }, typed);
  }
  return (
    <>
      {canUseFolders && (
        <Choice
          legend="Where changes are exchanged"
          options={kinds}
          value={kind.value}
          onChoose={async (chosen) => {
            kind.value = chosen;
          }}
        />
      )}
      <FieldsForm verb={kind.value === 'folder' ? 'Choose the folder' : verb} onSubmit={submit}>
        {kind.value === 'bucket' && (
          <>
            <LabelledInput
              name="address"
              label="Address of the bucket"
              placeholder="https://s3.example.com/my-bucket"
              defaultValue={bucket?.address}
            />
            <LabelledInput name="region" label="Region, if it has one" required={false} defaultValue={bucket?.region} />
            <LabelledInput name="keyId" label="Access key id" />
            <LabelledInput name="key" label="Secret key" isSecret />
          </>
        )}
        {children}
      </FieldsForm>
    </>
  );
}
