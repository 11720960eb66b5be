import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadKernel, newProfile } from '../../../scripts/node/memory';
import { unit, wordVector } from '../../../tests/support/memory';
import { Store } from '../../store/store';
import { Kernel } from './kernel';
import { findTerm, scoreKeywords } from './keywords';
import { SearchScope } from './scope';
import { SearchIndex } from './search-index';
import { TermCursor } from './term-cursor';
import { quantise } from './vector-page';
import { bestByVector } from './vector-search';

const kernel = new Kernel(await loadKernel());
const words = ['ant', 'antler', 'bee', 'cat', 'dog', 'eel', 'fox', '猫'];
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

function sourceOf(id, texts) {
  const turns = texts.map((text, at) => ({ id: `${at}`, author: 'self', at: 0, text, cuts: [text.length] }));
  return { id, kind: 'chat', title: '', turns, visits: [0], pins: [], capturedAt: 0 };
}

async function openIndex(store) {
  const index = await SearchIndex.open(store);
  await index.loadVectors('words');
  return index;
}

const newStore = ({ database, slots } = newProfile()) => Store.open(database, slots);

function nameOf(scope, passage) {
  const { entry, first } = scope.locate(passage);
  return `${entry.id}/${passage - first}`;
}

function naiveBm25(passages, term) {
  const lists = passages.map(({ text }) => text.split(' '));
  const mean = lists.flat().length / lists.length;
  const holders = lists.filter((list) => list.includes(term)).length;
  const rarity = Math.log(1 + (lists.length - holders + 0.5) / (holders + 0.5));
  return lists.map((list) => {
    const count = list.filter((word) => word === term).length;
    return (rarity * count * 2.2) / (count + 1.2 * (0.4 + (0.6 * list.length) / mean));
  });
}

function expectAgreement(index, model) {
  const passages = [...model].flatMap(([id, list]) => list.map((passage, at) => ({ ...passage, name: `${id}/${at}` })));
  const embedded = passages.filter((passage) => passage.embedded);
  expect(index.size()).toEqual({ sources: model.size, passages: passages.length, embedded: embedded.length });
  const scope = new SearchScope(index.loadedSegments);
  const near = (pairs, digits) =>
    Object.fromEntries(pairs.map(([name, score]) => [name, expect.closeTo(score, digits)]));
  const searches = words.map((term) => [
    term,
    scoreKeywords(scope, [{ weight: 1, postings: findTerm(scope, { term }) }]),
  ]);
  // The first is asked again after the others have used the array that they share.
  for (const [term, scores] of [...searches, searches[0]]) {
    const got = [...scores()].flatMap((score, passage) => (score ? [[nameOf(scope, passage), score]] : []));
    const wanted = naiveBm25(passages, term).flatMap((score, at) => (score ? [[passages[at].name, score]] : []));
    expect(Object.fromEntries(got)).toEqual(near(wanted, 4));
  }
  expect(findTerm(scope, { term: 'an', prefix: true }).length).toBe(
    passages.filter(({ text }) => text.includes('ant')).length,
  );
  const query = wordVector('cat fox');
  kernel.setQuery(query);
  const got = bestByVector(scope, kernel, 1000).map(({ passage, score }) => [nameOf(scope, passage), score]);
  expect(Object.fromEntries(got)).toEqual(
    near(
      embedded.map(({ name, text }) => [name, dot(query, wordVector(text))]),
      1.7,
    ),
  );
}

const id = fc.integer({ min: 0, max: 14 }).map((number) => `s${number}`);
const texts = fc.array(
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 6 }).map((list) => list.join(' ')),
  { minLength: 1, maxLength: 4 },
);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ put: fc.dictionary(id, texts, { minKeys: 1, maxKeys: 3 }) }) },
  fc.record({ forget: fc.uniqueArray(id, { maxLength: 3 }) }),
  { weight: 2, arbitrary: fc.record({ embed: fc.integer({ min: 1, max: 12 }) }) },
  fc.record({ compact: fc.boolean() }),
  fc.record({ reopen: fc.constant(true) }),
);

it('agrees with a naive model through any order of add, update, forget, embed, compact and reopen', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 50, size: 'max' }), async (steps) => {
      const store = await newStore();
      let index = await openIndex(store);
      const model = new Map();
      for (const { put, forget, embed, compact, reopen } of steps) {
        if (put) {
          await index.put(
            Object.entries(put).map(([name, list]) => ({ source: sourceOf(name, list), vectors: [] })),
            [],
          );
          for (const [name, list] of Object.entries(put))
            model.set(
              name,
              list.map((text) => ({ text, embedded: false })),
            );
        } else if (forget) {
          await index.forget(forget, []);
          for (const name of forget) model.delete(name);
        } else if (embed) {
          const waiting = index
            .unembedded(embed)
            .map((ref) => ({ ...ref, passage: model.get(ref.entry.id)[ref.ordinal] }));
          await index.addVectors(waiting.map((ref) => ({ ...ref, vector: quantise(wordVector(ref.passage.text)) })));
          for (const { passage } of waiting) passage.embedded = true;
        } else if (reopen) index = await openIndex(store);
        else while (await index.compact(compact));
        expectAgreement(index, model);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('purges every version of a forgotten source from its rows, even across a restart', async () => {
  const store = await newStore();
  const index = await openIndex(store);
  const others = (prefix) => words.map((word) => sourceOf(prefix + word, [word]));
  for (const sources of [
    [sourceOf('x', ['early']), ...others('a')],
    [sourceOf('x', ['late']), ...others('b')],
  ]) {
    await index.put(
      sources.map((source) => ({ source, vectors: [quantise(wordVector(source.id))] })),
      [],
    );
  }
  await index.forget(['x'], []);
  const stored = async () => {
    const { loadedSegments } = await openIndex(store);
    const terms = [];
    for (const { segment } of loadedSegments)
      for (const at = new TermCursor(segment); !at.done; at.next()) terms.push(at.term);
    return [
      terms.filter((term) => !words.includes(term)).length,
      loadedSegments.flatMap(({ pages }) => [...pages[0].scales]).length,
    ];
  };
  expect(await stored()).toEqual([3, 18]);
  for (const restarted = await openIndex(store); await restarted.compact(true); );
  expect(await stored()).toEqual([0, 16]);
});

it('keeps few segments however many single captures arrive', async () => {
  const index = await openIndex(await newStore());
  for (let count = 0; count < 300; count++) {
    await index.put([{ source: sourceOf(`s${count}`, ['ant bee']), vectors: [] }], []);
    while (await index.compact(false));
  }
  expect(index.loadedSegments.length).toBeLessThan(22);
});

it('finds the true nearest vectors among many more than it rescores', async () => {
  const seeded = fc.sample(fc.noBias(fc.integer({ min: -1000, max: 1000 })), { seed: 1, numRuns: 64 * 6020 });
  const vectors = Array.from({ length: 6020 }, (_, at) =>
    unit(seeded.slice(at * 64, at * 64 + 64).map((value) => value + 200)),
  );
  const queries = vectors.splice(6000);
  const index = await openIndex(await newStore());
  await index.put(
    [
      {
        source: sourceOf(
          'all',
          vectors.map(() => 'ant'),
        ),
        vectors: vectors.map(quantise),
      },
    ],
    [],
  );
  const shared = queries.flatMap((query) => {
    const scores = vectors.map((vector) => dot(query, vector));
    const exact = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, 10);
    kernel.setQuery(query);
    return bestByVector(new SearchScope(index.loadedSegments), kernel, 10).filter(({ passage }) =>
      exact.includes(passage),
    );
  });
  expect(shared.length / 200).toBeGreaterThan(0.95);
});
