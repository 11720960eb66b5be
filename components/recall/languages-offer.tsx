import type { JSX } from 'preact';
import type { EngineStatus } from '../../lib/protocol/engine/types';
import { AddLanguages, languagesSize } from '../parts/add-languages';
import { Button } from '../parts/button';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { otherLanguages } from '../wording/languages';

/** Shown when the browser's languages or the memory's go beyond English. */
export function LanguagesOffer({ status }: { status: EngineStatus }): JSX.Element | null {
  // Finding the memory's languages reads its sources, so it is done again only when it has grown by a tenth.
  const size = Math.round(10 * Math.log1p(status.sources));
  const { value: remembered = [] } = useLive(size, () => engine.models.languagesInUse());
  const languages = otherLanguages([...remembered, ...navigator.languages]);
  if (!languages) return null;
  return (
    <section class="offer" aria-label="Other languages">
      <p>
        <b>Search by meaning in {languages} too?</b> It takes one download of {languagesSize} from huggingface.co.
      </p>
      <AddLanguages status={status.languages}>
        <Button onPress={() => engine.models.declineLanguages()}>No thanks</Button>
      </AddLanguages>
    </section>
  );
}
