import type { JSX } from 'preact';
import type { LimitQuestion } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { spanOf } from '../sharing/keep-for';
import { engine, watching } from '../state/engine';
import { useLive } from '../state/live';
import { counted } from '../wording/phrases';
import './answers.css';

function ArrivedLimitNotice({ id, name, days, sources, isDeclined }: LimitQuestion): JSX.Element {
  return (
    <Notice>
      <p>
        A time limit from another device or a backup keeps {name} for {spanOf(days)}. It does not hold here
        {isDeclined ? '. ' : ' until you agree. '}
        {sources > 0 ? <b>It would forget {counted(sources, 'source')} now, for good.</b> : 'Nothing is that old yet.'}
      </p>
      <div class="answers row wrap">
        {!isDeclined && (
          <Button look="outlined" onPress={() => engine.limits.decline(id)}>
            Not on this device
          </Button>
        )}
        <Button look="outlined" onPress={() => engine.limits.agree(id, sources)}>
          Apply it here
        </Button>
      </div>
    </Notice>
  );
}

function OverdueNotice({ sources }: { sources: number }): JSX.Element {
  return (
    <Notice>
      <p>
        <b>Your time limits would forget {counted(sources, 'source')}, for good.</b> This waits for your answer after a
        restore, an import, a sync or a leap in the date. This device says it is{' '}
        {new Date().toLocaleDateString([], { dateStyle: 'long' })}.
      </p>
      <div class="answers row wrap">
        <Button look="outlined" onPress={() => engine.limits.spareOverdue()}>
          Keep
        </Button>
        <Button look="outlined" onPress={() => engine.limits.forgetOverdue(sources)}>
          Forget {counted(sources, 'source')}
        </Button>
      </div>
    </Notice>
  );
}

/** Asks for consent before time limits forget anything unexpected. A declined limit is shown only `withDeclined`. */
export function LimitNotices({ withDeclined }: { withDeclined?: boolean }): JSX.Element {
  const { arrived = [], overdue = 0 } =
    useLive(undefined, () => engine.limits.questions(), watching('sources', 'sharing')).value ?? {};
  return (
    <>
      {arrived.map((limit) => (withDeclined || !limit.isDeclined) && <ArrivedLimitNotice key={limit.id} {...limit} />)}
      {overdue > 0 && <OverdueNotice sources={overdue} />}
    </>
  );
}
