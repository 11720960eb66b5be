import type { JSX } from 'preact';
import { Button, IconButton } from '../parts/button';
import { Notice } from '../parts/messages';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { showDigest } from '../state/view';

/**
 * Says that a new digest is ready. It checks only as the panel opens, so that it never shifts what the user is reading.
 */
export function DigestNotice(): JSX.Element | null {
  const { value: isNew, refresh } = useLive(undefined, () => engine.review.hasNewDigest());
  if (!isNew) return null;
  const dismiss = (): Promise<void> => engine.review.dismissDigest().then(refresh);
  const read = (): Promise<void> => {
    showDigest(1);
    return dismiss();
  };
  const actions = (
    <>
      <Button look="primary" onPress={read}>
        Read
      </Button>
      <IconButton icon="close" label="Dismiss the digest" onPress={dismiss} />
    </>
  );
  return <Notice action={actions}>Last week’s digest is ready.</Notice>;
}
