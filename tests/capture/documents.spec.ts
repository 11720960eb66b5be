import { createServer } from 'node:http';
import { pdfOf, sideBySide } from '../fixtures/pdf';
import { expect, test } from '../harness';
import { sources, textAt } from '../harness/tabs';

const column = (name) => [1, 2, 3].map((line) => `line ${line} of the ${name} column runs on`);
const files = {
  '/paper.pdf': pdfOf([sideBySide([column('left'), column('right')], 80), [['蜂蜜は春と秋に採れます', 40, 60]]]),
  '/private.pdf': pdfOf([[['The hive inspection is due in March.', 40, 60]]], { title: 'Inspection' }),
  '/scan.pdf': pdfOf([[]]),
};

test('remembers a PDF from the browser’s own copy, and says when something cannot be read', async ({ app }) => {
  const requests = [];
  const server = createServer(({ url }, response) => {
    if (!files[url]) return response.writeHead(404).end();
    requests.push(url);
    const caching = url === '/private.pdf' ? { 'cache-control': 'no-store' } : {};
    response.writeHead(200, { 'content-type': 'application/pdf', ...caching }).end(files[url]);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  try {
    const page = await app.visit(`${origin}/paper.pdf`);
    await textAt(app, page.url());
    const [paper] = await sources(app);
    expect(paper).toMatchObject({ kind: 'document', title: 'paper.pdf' });
    expect(paper.turns.map(({ page, text }) => [page, text])).toEqual([
      [1, `${column('left').join(' ')}\n\n${column('right').join(' ')}`],
      [2, '蜂蜜は春と秋に採れます'],
    ]);

    const panel = await app.openPanel(page);
    const strip = panel.getByRole('region', { name: 'This tab' });
    await page.goto(`${origin}/scan.pdf`);
    await expect(strip).toContainText('This PDF is a scan');
    await page.goto(`${origin}/private.pdf`);
    await expect(strip).toContainText('The browser kept no copy');
    expect(requests).toEqual(['/paper.pdf', '/scan.pdf', '/private.pdf']);
    await strip.getByRole('button', { name: 'Download and remember' }).click();
    expect(await textAt(app, page.url())).toBe('The hive inspection is due in March.');

    await app.serve('https://sheets.example/', '<nav>File Edit View</nav><canvas width="900" height="900"></canvas>');
    await page.goto('https://sheets.example/');
    await expect(strip).toContainText('drawn as a picture');
  } finally {
    server.close();
  }
});
