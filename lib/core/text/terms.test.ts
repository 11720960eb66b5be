import fc from 'fast-check';
import { expect, it } from 'vitest';
import { termsOf, tokenize, tokenizerFor } from './terms';

it.each([
  ['running shoes', 'She runs in one shoe'],
  ['cafe strasse', 'Das Café an der Straße'],
  ['Caroline', 'That is Caroline’s'],
  ['homme', "C'est l'homme"],
  ['abc123', 'ＡＢＣ１２３'],
  ['北京', '我明年想去北京大学读书'],
  ['猫', '我家的猫很可爱'],
  ['寿司', '昨日は友達と寿司を食べました'],
  ['ガイド', 'ｶﾞｲﾄﾞブック'],
  ['서울', '어제 서울에서 친구를 만났다'],
  ['กาแฟ', 'ฉันชอบดื่มกาแฟตอนเช้า'],
  ['किताब', 'यह किताब अच्छी है'],
  ['МОСКВА', 'это москва'],
  ['كتاب', 'هذا كِتَاب'],
  ['❤', 'with love ❤️'],
])('finds %s in %s', (query, text) => {
  expect(termsOf(query)).not.toEqual([]);
  expect(termsOf(text)).toEqual(expect.arrayContaining(termsOf(query)));
});

it('gives ordered, in-bounds tokens that cannot be taken for a title or a speaker', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(..."a' 猫ก#@")) }),
      (text) => {
        let previous = 0;
        for (const { term, start, end } of tokenize(text)) {
          expect(term).toMatch(/^[^#@]/u);
          expect(previous <= start && start < end && end <= text.length).toBe(true);
          previous = start;
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

it('reads ASCII words the same beside other scripts', () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(termsOf(`${text} 猫`)).toEqual([...termsOf(text), '猫']);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('finds the same tokens of the wanted terms without reading the other words', () => {
  const unit = fc.constantFrom(..."aydlquSY2'' -é".split(''), 'ing', 'dying', "qu'", 'ies');
  const text = fc.string({ unit, maxLength: 20 });
  fc.assert(
    fc.property(text, text, (passage, query) => {
      const terms = [...termsOf(query), ...termsOf(passage).slice(-1)];
      const isWanted = ({ term }) => terms.some((wanted) => wanted[0] === term[0]);
      expect(tokenizerFor(terms)(passage).filter(isWanted)).toEqual(tokenize(passage).filter(isWanted));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
