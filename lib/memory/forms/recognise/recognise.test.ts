import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blankField } from '../../../core/forms/field';
import { fieldKinds } from '../../../core/forms/kinds';
import { recogniseFields } from './recognise';

/** Each line is a kind, and then a label or the field's properties. */
function expectKinds(lines) {
  let before = '';
  const fields = lines.map(([, said, more], at) => {
    before = said || before;
    return { ...blankField, name: `f${at}`, label: said, before, ...more };
  });
  expect(recogniseFields(fields).map((kind, at) => `${lines[at][1]}: ${kind}`)).toEqual(
    lines.map(([kind, said]) => `${said}: ${kind}`),
  );
}

it('reads a Japanese form, with its readings and its split postal code', () => {
  expectKinds([
    ['family-name', 'お名前（姓）'],
    ['given-name', 'お名前（名）'],
    ['kana-family-name', 'フリガナ（セイ）'],
    ['kana-given-name', 'フリガナ（メイ）'],
    ['postal-code', '郵便番号', { maxLength: 3 }],
    ['postal-code', '', { maxLength: 4 }],
    ['address-level1', '都道府県'],
    ['address-level2', '市区町村'],
    ['address-line1', '丁目・番地'],
    ['address-line2', '建物名・部屋番号'],
    ['tel', '電話番号（半角）'],
    ['email', 'メールアドレス'],
    ['secret', 'セキュリティコード'],
  ]);
});

it('reads Korean and Chinese forms', () => {
  expectKinds([
    ['name', '받는 분 성함'],
    ['tel', '휴대폰 번호'],
    ['postal-code', '우편번호'],
    ['address-line1', '주소'],
    ['address-line2', '상세 주소'],
    ['none', '배송 메모'],
  ]);
  expectKinds([
    ['name', '收货人姓名'],
    ['tel', '手机号码'],
    ['address-level1', '省份'],
    ['address-level2', '城市'],
    ['address-line1', '详细地址'],
    ['secret', '短信验证码'],
  ]);
});

it('reads a job application, and leaves its questions open', () => {
  expectKinds([
    ['name', 'Full name'],
    ['email', '', { placeholder: 'name@example.com', type: 'email' }],
    ['organization', 'Current employer'],
    ['organization-title', 'Job title'],
    ['school', 'University'],
    ['degree', 'Degree'],
    ['url', 'LinkedIn profile'],
    ['none', 'Describe your experience with Kubernetes', { type: 'textarea' }],
    ['none', 'What do you like about our company?', { type: 'textarea' }],
  ]);
});

it('leaves cards, codes and revealed passwords alone', () => {
  expectKinds([
    ['email', 'Email'],
    ['secret', 'Name'],
    ['secret', 'Card number'],
    ['secret', 'Code', { autocomplete: 'one-time-code' }],
    ['secret', 'Password', { name: 'email' }],
  ]);
});

it('leaves alone what might be part of a card or a code', () => {
  expectKinds([
    ['email', 'Email'],
    ['none', 'Loyalty phone number', { type: 'number' }],
    ['secret', 'Card number'],
    ['secret', 'Reference no.', { name: 'phone' }],
    ['secret', 'Security code'],
  ]);
});

it('reads area codes, neighbourhoods and a second address line', () => {
  expectKinds([
    ['tel-area-code', 'DDD'],
    ['address-line1', 'Address'],
    ['address-line2', '', { name: 'street[1]' }],
    ['address-level3', 'Bairro'],
    ['tel-area-code', 'Vorwahl'],
  ]);
});

it('gives any fields a kind each, and a password never another', () => {
  const text = fc.string({ unit: 'binary', maxLength: 40 });
  const field = fc.record({
    type: fc.constantFrom('text', 'password', 'checkbox'),
    label: text,
    name: text,
    autocomplete: text,
  });
  fc.assert(
    fc.property(fc.array(field, { maxLength: 6 }), (fields) => {
      const found = recogniseFields(fields.map((each) => ({ ...blankField, ...each })));
      expect(
        found.map((kind, at) => (fields[at].type === 'password' ? kind === 'secret' : fieldKinds.includes(kind))),
      ).toEqual(fields.map(() => true));
    }),
    { seed: 7 },
  );
});
