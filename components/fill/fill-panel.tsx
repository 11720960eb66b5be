import type { JSX } from 'preact';
import { siteOf } from '../../lib/core/source';
import { Button } from '../parts/button';
import { LoadFailure, Loading, Notice } from '../parts/messages';
import { sentForms } from '../state/form';
import { useLive } from '../state/live';
import { view } from '../state/view';

/** The view is loaded when it is first shown. */
export function FillPanel(): JSX.Element {
  const { value: loaded, failure, refresh } = useLive(undefined, () => import('./fill'));
  if (loaded) return <loaded.Fill />;
  return <main>{failure ? <LoadFailure reason={failure} onRetry={refresh} /> : <Loading />}</main>;
}

export function FormValuesNotice(): JSX.Element | undefined {
  const last = sentForms.value.at(-1);
  if (!last || view.value === 'Fill') return undefined;
  const review = (): void => {
    view.value = 'Fill';
  };
  return (
    <Notice
      action={
        <Button look="outlined" onPress={review}>
          Review
        </Button>
      }
    >
      Remember what you entered on {siteOf(last.url)}?
    </Notice>
  );
}
