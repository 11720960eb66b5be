import { articleOn, paragraphOn } from '../fixtures/article';
import { expect, test } from '../harness';
import { readMarker, scroll, sources, tabIdOf, textAt, titles, useRealFocus } from '../harness/tabs';

test('remembers a page that was looked at, and a background tab only once it is shown', async ({ app }) => {
  const behind = await app.context.newPage();
  await useRealFocus(behind);
  const front = await app.context.newPage();
  await app.serve('https://behind.example/', articleOn('behind'));
  await behind.goto('https://behind.example/');
  expect(await behind.evaluate(() => document.visibilityState)).toBe('hidden');
  await behind.evaluate(() => {
    dispatchEvent(new WheelEvent('wheel'));
    dispatchEvent(new Event('scroll'));
  });
  await app.serve('https://front.example/', articleOn('front'));
  await front.goto('https://front.example/');

  await textAt(app, 'https://front.example/');
  expect(await titles(app)).toEqual(['front']);

  await behind.bringToFront();
  expect(await textAt(app, 'https://behind.example/')).toContain(paragraphOn('behind'));
});

test('keeps the visible main text, and leaves the page as it was', async ({ app }) => {
  const page = await app.visit(
    'https://bread.example/starter',
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'">
    <title>Keeping a starter</title><style>.gone { display: none } body { min-height: 900vh }</style>
    <script>
      window.seen = [];
      addEventListener('message', (event) => seen.push(event.data));
      addEventListener('load', () => new MutationObserver((changes) => seen.push(changes[0].type))
        .observe(document, { subtree: true, childList: true, attributes: true, characterData: true }));
    </script>
    <nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
    <div role="dialog"><p>We value your privacy. Accept all cookies to go on reading this sample site.</p></div>
    <main aria-hidden="true"><article>
      <p>A starter is flour and water that wild yeast has moved into, as <a href="/guide">our guide</a> explains
        at length.<img src="/loaf.png" alt="A loaf"><span class="gone"> SECRET by class</span></p>
      <p style="position: absolute; left: -9999px">SECRET off the page</p>
      <p style="opacity: 0">SECRET transparent</p><p style="font-size: 0">SECRET tiny</p>
      <p style="visibility: hidden">SECRET invisible</p><p style="color: transparent">SECRET colourless</p>
      <p style="height: 0; overflow: hidden">SECRET clipped</p>
      <h2>Feeding it</h2>
      <ol><li>Discard half of the jar.</li><li>Add flour and water.<ul><li>Rye is the liveliest.</li></ul></li></ol>
      <pre><code>flour = 50\n  water = &lt;b&gt;50</code></pre>
      <table><tr><th>Room</th><th>Hours</th></tr><tr><td>Warm</td><td>6</td></tr></table>
      <baker-tip><template shadowrootmode="open"><p>A rubber band on the jar shows <slot></slot>.</p></template>how far it rose</baker-tip>
      <textarea>SECRET draft</textarea><input value="SECRET value"><div contenteditable>SECRET typed</div>
      <p>Keep it in the fridge between bakes, and feed it the evening before you want to use it again.</p>
    </article></main>`,
  );
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await scroll(app, page);

  expect(await textAt(app, page.url())).toBe(
    [
      'A starter is flour and water that wild yeast has moved into, as our guide explains at length.',
      '## Feeding it',
      '1. Discard half of the jar.\n2. Add flour and water.\n   - Rye is the liveliest.',
      '```\nflour = 50\n  water = <b>50\n```',
      'Room | Hours\nWarm | 6',
      'A rubber band on the jar shows how far it rose.',
      'Keep it in the fridge between bakes, and feed it the evening before you want to use it again.',
    ].join('\n\n'),
  );
  expect(await page.evaluate('seen')).toEqual([]);
  expect(requests).toEqual([]);

  await test.step('a page keeps its visible text where the main text seems to be next to nothing', async () => {
    const events = await app.visit(
      'https://events.example/',
      `<body style="height: 900vh"><header>${paragraphOn('events').repeat(5)}</header><div id="content">X</div>`,
    );
    await scroll(app, events);
    expect(await textAt(app, events.url())).toContain(paragraphOn('events'));
  });

  await test.step('a page too large to score keeps its visible text', async () => {
    const posts = Array.from({ length: 7_000 }, (_, index) => `<p>Post <b>${index}</b></p>`).join('');
    const forum = await app.visit('https://forum.example/', articleOn('forum', `<nav>Menu</nav>${posts}`));
    await scroll(app, forum);
    const text = await textAt(app, forum.url());
    expect(text).toContain('Post 6999');
    expect(text).not.toContain('Menu');
  });
});

test('files each page of an app under its own address', async ({ app }) => {
  const page = await app.visit(
    'https://app.example/oaks',
    `${articleOn('oaks')}<button style="position: fixed; top: 0; right: 0">Next</button>`,
  );
  const draw = (topic: string): Promise<void> =>
    page.evaluate(
      ([title, text]) => {
        document.title = title;
        document
          .querySelector('main')
          ?.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
      },
      [topic, paragraphOn(topic)] as const,
    );
  const goTo = (path: string): Promise<void> => page.evaluate((to) => history.pushState(null, '', to), path);
  await scroll(app, page);
  await textAt(app, 'https://app.example/oaks');

  await test.step('the old text lingers after the address has changed', async () => {
    await goTo('/elms');
    await scroll(app, page);
    await readMarker(app);
    expect(await titles(app)).toEqual(['marker', 'oaks']);
    await page.bringToFront();
    await draw('elms');
    await scroll(app, page);
    expect(await textAt(app, 'https://app.example/elms')).toBe(paragraphOn('elms'));
  });

  await test.step('the new text is drawn before the address changes', async () => {
    await page.getByRole('button').click();
    await draw('yews');
    await goTo('/elms#/yews');
    await scroll(app, page);
    expect(await textAt(app, 'https://app.example/elms#/yews')).toBe(paragraphOn('yews'));
  });

  await test.step('a page whose address is tidied as it loads is still captured, once', async () => {
    const tidied = await app.visit('https://tidy.example/?from=feed', articleOn('tidied'));
    await tidied.evaluate(() => history.replaceState(null, '', '/'));
    await scroll(app, tidied);
    await textAt(app, 'https://tidy.example/');
    await tidied.evaluate(() => history.pushState(null, '', '#section'));
    await scroll(app, tidied);
    expect((await sources(app)).filter(({ title }) => title === 'tidied').map(({ visits }) => visits.length)).toEqual([
      1,
    ]);
  });
});

test('waits for late text, and keeps no error page', async ({ app }) => {
  await app.context.route('https://missing.example/', (route) =>
    route.fulfill({ status: 404, contentType: 'text/html', body: articleOn('not found') }),
  );
  await scroll(app, await app.visit('https://missing.example/'));
  const late = await app.visit('https://late.example/', '<title>late</title><body style="height: 900vh">Loading…');
  await scroll(app, late);
  await late.evaluate((text) => document.body.replaceChildren(text), paragraphOn('late'));

  expect(await textAt(app, late.url())).toBe(paragraphOn('late'));
  expect(await titles(app)).toEqual(['late']);
});

test('sends the same capture again until it is acknowledged', async ({ app }) => {
  const page = await app.visit('https://retry.example/', articleOn('retry'));
  const target = { tabId: await tabIdOf(app, page) };
  await app.control.evaluate(async (tab) => {
    const loseFirstAnswers = (): void => {
      const { sendMessage } = chrome.runtime;
      const sent: unknown[] = [];
      const lossy = async (message: { route: string }): Promise<unknown> => {
        const reply = await sendMessage(message);
        if (message.route === 'capturePage' && sent.push(message) < 3) throw new Error('The message port closed.');
        return reply;
      };
      Object.assign(chrome.runtime, { sendMessage: lossy, sent });
    };
    await chrome.scripting.executeScript({ target: tab, func: loseFirstAnswers });
  }, target);
  const sent = (): Promise<unknown[]> =>
    app.control.evaluate(async (tab) => {
      const [frame] = await chrome.scripting.executeScript({
        target: tab,
        func: () => Reflect.get(chrome.runtime, 'sent'),
      });
      return frame?.result;
    }, target);
  await scroll(app, page);

  await expect.poll(sent).toHaveLength(3);
  expect(new Set((await sent()).map((message) => JSON.stringify(message))).size).toBe(1);
  await textAt(app, page.url());
  expect((await sources(app)).map(({ visits }) => visits.length)).toEqual([1]);
});
