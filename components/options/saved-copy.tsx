import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isPartial, type Source, siteOf, type Turn } from '../../lib/core/source';
import { heldQuote } from '../../lib/protocol/session/held-quotes';
import { Button } from '../parts/button';
import { MarkedText } from '../parts/marked-text';
import { Empty, LoadFailure, Loading, Notice } from '../parts/messages';
import { SourceMarkControls } from '../sharing/mark-controls';
import { engine, watchSources } from '../state/engine';
import { forgetEarlier } from '../state/forgetting';
import { useLive } from '../state/live';
import type { SavedCopyRoute } from '../state/options-route';
import { watchSharing } from '../state/sharing';
import { TextForms } from '../storage/text-forms';
import { dateAndTime } from '../wording/dates';
import { counted, kindNames, speakerOf, titleOf } from '../wording/phrases';

function TurnView({ source, turn, quote }: { source: Source; turn: Turn; quote: string }): JSX.Element {
  const labelled = source.kind === 'chat' && turn.id !== 'gist';
  const start = quote ? turn.text.indexOf(quote) : -1;
  return (
    <div class={`turn ${labelled ? turn.author : ''}`}>
      {labelled && (
        <h2>
          {speakerOf(turn, source.url)} <small>{dateAndTime(turn.at)}</small>
        </h2>
      )}
      {turn.page && <h2>Page {turn.page}</h2>}
      <p class="verbatim" dir="auto">
        <MarkedText text={turn.text} marks={start < 0 ? [] : [[start, start + quote.length]]} />
      </p>
    </div>
  );
}

/** Turns that were edited away or regenerated, latest first. */
function EarlierVersions({ source }: { source: Source }): JSX.Element | null {
  if (!source.earlier) return null;
  return (
    <section class="box" aria-label="Earlier versions">
      <h2>Earlier versions</h2>
      {source.earlier.toReversed().map(({ at, turns }) => (
        <details key={`${at} ${turns[0]?.id}`}>
          <summary>
            {counted(turns.length, 'message')}, replaced {dateAndTime(at)}
          </summary>
          <article>
            {turns.map((turn) => (
              <TurnView key={turn.id} source={source} turn={turn} quote="" />
            ))}
          </article>
        </details>
      ))}
      <p>
        <Button onPress={() => forgetEarlier(source.id)}>Forget earlier versions</Button>
      </p>
    </section>
  );
}

function SourceView({ source, quote, gone }: { source: Source; quote: string; gone: boolean }): JSX.Element {
  const { kind, url, turns, pins, visits, changedAt } = source;
  const copy = useRef<HTMLElement>(null);
  const quoted = turns.find((turn) => turn.text.includes(quote));
  useEffect(() => {
    if (quote) copy.current?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [quote]);
  return (
    <>
      <hgroup>
        <h1 dir="auto">{titleOf(source)}</h1>
        <p class="muted">
          {kindNames[kind]} saved {dateAndTime(visits.at(-1) ?? changedAt)}
          {url && (
            <>
              {' from '}
              <a href={url} title={url} rel="noreferrer">
                {siteOf(url)}
              </a>
            </>
          )}
        </p>
      </hgroup>
      {gone && (
        <div class="sticky">
          <Notice>The page could not be reached, so this is the copy that was saved.</Notice>
        </div>
      )}
      {source.versionOf && (
        <Notice>This is what the page said when you read it. It has said something else since.</Notice>
      )}
      {isPartial(source) && (
        <Notice>Some messages may be missing. Open the chat, and press “Capture whole chat” in the side panel.</Notice>
      )}
      {!quoted && <Notice>The passage is no longer in this copy: the source has changed since.</Notice>}
      {pins.length > 0 && (
        <section class="box" aria-label="Pinned">
          <h2>Pinned</h2>
          {pins.map((pin) => (
            <blockquote key={pin.quote} class="verbatim" dir="auto">
              {pin.quote.trim()}
            </blockquote>
          ))}
        </section>
      )}
      <SourceMarkControls source={source} />
      <TextForms source={source}>
        {(shown) => (
          <article ref={copy}>
            {shown.map((turn) => (
              <TurnView key={turn.id} source={source} turn={turn} quote={turn === quoted ? quote : ''} />
            ))}
          </article>
        )}
      </TextForms>
      <EarlierVersions source={source} />
    </>
  );
}

export function SavedCopy({ sourceId, ticket, gone }: SavedCopyRoute): JSX.Element {
  const load = (held: string): Promise<[Source | undefined, string]> =>
    Promise.all([engine.sources.read(sourceId), heldQuote(held)]);
  const { question, value, failure, refresh } = useLive(ticket, load, watchSources, watchSharing);
  const [source, quote = ''] = value ?? [];
  if (source) return <SourceView source={source} quote={quote.trim()} gone={gone} />;
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (question === undefined) return <Loading />;
  return <Empty title="This is not in your memory">It was forgotten, or the address is not complete.</Empty>;
}
