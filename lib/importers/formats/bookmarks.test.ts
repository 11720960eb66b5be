import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bookmarksFile, march } from '../../../tests/fixtures/exports';
import { read } from '../../../tests/support/importing';

it('keeps web links with their folders, notes and dates in any unit', async () => {
  const { captures, leftOut, failures } = await read({
    b: bookmarksFile(`<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Toolbar</H3><DL><p>
      <DT><H3 FOLDED>Food &amp; drink</H3><DD>About the folder
      <DL><p>
        <DT><A HREF="https://a.example/?x=1&amp;y=2&copy=3" ADD_DATE="${march * 1000}" TAGS="rye,bread">Loaf</A>
        <DD>A note
        <DT><A HREF="place:sort=1">Never closed
        <HR><DT><A HREF="javascript:void 0">Bookmarklet</A>
      </DL><p></DL><p>
      <dt><a href="https://b.example/" add_date="${march / 1000 + 1}"></a>
      <DT><A HREF="https://c.example/">Undated</A>`),
  });
  expect(captures).toEqual([
    {
      kind: 'link',
      url: 'https://a.example/?x=1&y=2&copy=3',
      title: 'Loaf',
      description: 'A note\nrye, bread\nFood & drink',
      at: march,
    },
    { kind: 'link', url: 'https://b.example/', title: '', description: '', at: march + 1000 },
    { kind: 'link', url: 'https://c.example/', title: 'Undated', description: '', at: march },
  ]);
  expect(leftOut).toEqual(['Never closed', 'Bookmarklet']);
  expect(failures).toEqual([]);
});

it('finds every link, whatever its title and depth', async () => {
  const escaped = (title) => title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.string(), fc.nat(4)), { minLength: 1 }), async (links) => {
      const body = links.map(
        ([title, depth], at) =>
          `${'<DT><H3>F</H3><DD>d<DL><p>'.repeat(depth)}<DT><A HREF="https://a.example/${at}">${escaped(title)}</A>${'</DL><p>'.repeat(depth)}`,
      );
      const { captures } = await read({ b: bookmarksFile(body.join('\n')) });
      expect(captures.map(({ title, description }) => [title, description])).toEqual(
        links.map(([title, depth]) => [title.replace(/ +/g, ' ').trim(), Array(depth).fill('F').join(' / ')]),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
