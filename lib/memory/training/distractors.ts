import type { Item } from '../../core/item';
import { hashOf } from '../../core/text/hash';
import { termsOf } from '../../core/text/terms';
import { shuffled } from '../../writer/training/example';
import { contentTokensOf } from '../sources/summaries/key-terms';

const tries = 24;

/** One to three notes of the pool that share no telling word with `about`. Fewer, if none is found quickly. */
export function distractors(pool: Item[], about: string): Item[] {
  const taken = new Set(contentTokensOf(about).map(({ term }) => term));
  const wanted = 1 + ((hashOf(about) >>> 8) % 3);
  const found = new Set<Item>();
  for (let attempt = 0; attempt < tries && found.size < wanted; attempt++) {
    const note = pool[hashOf(`${attempt} ${about}`) % pool.length];
    const words = note?.quote ? `${note.quote.card.title} ${note.text}` : `${note?.label} ${note?.text}`;
    if (note && !termsOf(words).some((term) => taken.has(term))) found.add(note);
  }
  return [...found];
}

/** `notes`, shuffled together with some unrelated notes from `pool`. */
export const amongOthers = (notes: Item[], pool: Item[], about: string): Item[] =>
  shuffled(
    [
      ...notes,
      ...distractors(
        pool.filter((note) => !notes.includes(note)),
        about,
      ),
    ],
    about,
  );
