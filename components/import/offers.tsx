import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportOffer } from '../../lib/importers/item';
import { acceptOffer } from '../../lib/importers/run/accept-offer';
import { Button } from '../parts/button';
import { engine } from '../state/engine';

function OfferedNote({ offer }: { offer: ImportOffer }): JSX.Element {
  const [isKept, setKept] = useState(false);
  return (
    <article class="box" aria-label={offer.label}>
      <b>{offer.label}</b>
      <blockquote class="verbatim">{offer.text.trim()}</blockquote>
      <div class="row" aria-live="polite">
        <Button
          look={isKept ? 'quiet' : 'tinted'}
          onPress={() => acceptOffer(offer, engine.sources.remember).then(() => setKept(true))}
        >
          {isKept ? 'Kept as a note' : 'Keep as a note'}
        </Button>
      </div>
    </article>
  );
}

export function Offers({ offers }: { offers: ImportOffer[] }): JSX.Element {
  return (
    <section>
      <h2>What your assistants knew about you</h2>
      <p class="muted">A note counts as your own words, so keep only what is true. The rest is not stored.</p>
      {offers.map((offer) => (
        <OfferedNote key={offer.label + offer.text} offer={offer} />
      ))}
    </section>
  );
}
