import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pdfOf } from '../../../tests/fixtures/pdf';
import { spelledOut } from '../../core/fact-labels';
import { readProfileFile } from './profile-file';

const read = async (...parts) => (await readProfileFile(new Blob(parts))).map((claims) => claims.map(spelledOut));
const card = (...lines) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');

// Sample people.
it('reads a vCard’s home and work details, preferred ones first', async () => {
  const text = card(
    'VERSION:4.0',
    'FN:Zoë Müller',
    'EMAIL:old@home.example',
    'EMAIL;PREF=1:zoe@home.example',
    'item1.EMAIL:zoe@firm.example',
    'item1.X-ABLabel:_$!<Work>!$_',
    'TEL;TYPE=fax:1234567',
    'TEL;VALUE=uri;TYPE="cell,voice":tel:+49-30-1234567',
    'ADR;TYPE=work;LABEL="Gate: 2":;;Werkstr. 1\\nHaus B;Köln;;50667;',
    'ADR;TYPE=home:;;Am Ring 2;Bonn;;;',
    'ADR;TYPE=home:;;Altweg 9;Ulm;;89073;',
    'ORG:Müller\\, Söhne;Sales',
    'BDAY:19900307',
  );
  const expected = [
    'Email: zoe@home.example',
    'Name: Zoë Müller',
    'Work email: zoe@firm.example',
    'Phone: +49-30-1234567',
    'Street (office): Werkstr. 1',
    'Flat or building (office): Haus B',
    'City (office): Köln',
    'Postal code (office): 50667',
    'Street: Am Ring 2',
    'City: Bonn',
    'Employer: Müller, Söhne',
    'Date of birth: 1990-03-07',
  ];
  for (const bytes of [
    text,
    `\ufeff${text}`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
    text.replaceAll('\r', ''),
  ])
    expect(await read(bytes)).toEqual([expected]);
});

it('reads quoted-printable, charsets and several cards', async () => {
  const old = card(
    'VERSION:2.1',
    'N;CHARSET=SHIFT_JIS;ENCODING=QUOTED-PRINTABLE:=8E=52=93=63;=91=',
    '=BE=98=59',
    'TEL;WORK;VOICE:03-1234-5678',
  );
  expect(await read(old, card('FN:Ann Lee'))).toEqual([
    ['Given name: 太郎', 'Family name: 山田', 'Work phone: 03-1234-5678'],
    ['Name: Ann Lee'],
  ]);
});

it('gives the same value wherever a line is folded', () =>
  fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[a-zé山;,:\\]{1,40}$/), fc.nat(), async (name, place) => {
      const line = Buffer.from(`FN:${name.replace(/[;,\\]/g, '\\$&')}`);
      const at = 1 + (place % line.length);
      expect(await read('BEGIN:VCARD\n', line.subarray(0, at), '\r\n ', line.subarray(at), '\nEND:VCARD')).toEqual([
        [`Name: ${name}`],
      ]);
    }),
    { seed: 7 },
  ));

const head = [
  'SAM RIVERA',
  'sam@home.example | +1 202 555 0143 | github.com/sam',
  '12 Oak Street, Richmond, VA 23220',
  'Experience',
];
const tail = [
  'Education',
  'BSc Physics, University of Leeds, 2008 - 2012',
  'Skills: Go, SQL',
  'References',
  'Ann Lee, ann@firm.example',
];
const jobOf = async (...lines) =>
  (await read([...head, ...lines, ...tail].join('\n')))[0].filter((fact) => /^Employer|^Job/.test(fact));

it('reads a CV as text and as PDF', async () => {
  const lines = [...head, 'Data Engineer, Globex, Mar 2021 - Present', 'Tester, Initech, 2012 - 2021', ...tail];
  const [facts] = await read(lines.join('\n'));
  expect(facts).toEqual([
    'Name: Sam Rivera',
    'Email: sam@home.example',
    'Phone: +1 202 555 0143',
    'Street: 12 Oak Street',
    'City: Richmond',
    'State or region: VA',
    'Postal code: 23220',
    'Link: github.com/sam',
    'Employer: Globex',
    'Job title: Data Engineer',
    'Studies: BSc Physics',
    'School: University of Leeds',
    'Skill: Go',
    'Skill: SQL',
  ]);
  expect(await read(pdfOf([lines.map((line, at) => [line, 40, 40 + at * 13])]))).toEqual([facts]);
});

it('never takes an earlier job for the present one', async () => {
  const now = ['Employer: Globex', 'Job title: Data Engineer'];
  expect(await jobOf('Tester at Initech (2012 - 2021)', 'Data Engineer at Globex (since 2021)')).toEqual(now);
  expect(await jobOf('Initech', 'Tester', '2012 - 2021', 'Globex', 'Data Engineer', '03/2021 – now')).toEqual(now);
  expect(await jobOf('2012 - 2021', 'Tester', 'Initech', '2021 - present', 'Data Engineer', 'Globex')).toEqual(now);
  expect(await jobOf('Tester, Initech, 2012 - 2021', '- Built what has run since 2015')).toEqual([]);
});

it.each(
  [
    ['', 'is empty'],
    ['x'.repeat(10_000_001), 'larger than 10 MB'],
    ['PK\x03\x04\0', 'Save a Word document as PDF'],
    ['BEGIN:VCARD\nFN:Ann', 'cut short'],
    [card('FN;CHARSET=klingon:Ann'), '“klingon”'],
    [card('FN:Ann').repeat(1_001), 'more than 1,000 cards'],
    ['milk, eggs', 'No name'],
  ].map(([content, error]) => [error, content]),
)('says “%s”', (error, content) => expect(read(content)).rejects.toThrow(error));

it('gives facts that can be stored, or a sentence, for any text', () => {
  const line = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...head, ...tail, 'BEGIN:VCARD', 'END:VCARD', 'ADR:;', 'N;QUOTED-PRINTABLE:=', 'x 2020 - now'),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 20 }), (lines) =>
      readProfileFile(new Blob([lines.join('\n')])).then(
        (people) =>
          people.flat().every(({ value }) => value.trim() === value && value.length > 0 && value.length <= 200),
        (error) => /^(?:This|No) .*\.$/.test(error.message),
      ),
    ),
    { seed: 7 },
  );
});
