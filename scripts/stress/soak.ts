import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { engineOf, setSettings, untilEmbedded } from '../../cli/browser/control';
import { launchBrowser, type RunningBrowser, waitForPage } from '../../cli/browser/launch';
import { idleMs } from '../../lib/models/hosts/worker-calls';
import { seededRandom } from '../node/random';

/** Resident megabytes: of all the browser's processes, and of the largest renderer, which is the extension's. */
type Sample = { pages: number; browserMb: number; extensionMb: number };

type Soaked = { pages: number; memory: Sample[]; idle: Sample & { seconds: number; cpuPercent: number } };

const samples = 10;
const idleSeconds = 20;
const patienceMs = 60_000;
const words = 'tide kiln harbour glaze orchard ledger compass lantern meadow quarry ferry loom cellar beacon'.split(
  ' ',
);

function articleAt(number: number): string {
  const random = seededRandom(number);
  const word = (): string => words[Math.floor(random() * words.length)] ?? '';
  const sentence = (): string => `The ${word()} by the ${word()} was sample ${number}, and so was its ${word()}.`;
  const paragraph = (): string => `<p>${Array.from({ length: 5 }, sentence).join(' ')}</p>`;
  return `<title>Sample ${number}</title><article>${Array.from({ length: 4 }, paragraph).join('')}</article>`;
}

async function sampleOf({ cdp }: RunningBrowser, pages: number): Promise<Sample> {
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const listed = execFileSync('ps', ['-o', 'pid=,rss=', '-p', processInfo.map(({ id }) => id).join()]).toString();
  const sizes = [...listed.matchAll(/(\d+) +(\d+)/g)].map(([, pid, kilobytes]) => ({
    isRenderer: processInfo.some(({ id, type }) => id === Number(pid) && type === 'renderer'),
    megabytes: Math.round(Number(kilobytes) / 1_024),
  }));
  return {
    pages,
    browserMb: sizes.reduce((sum, { megabytes }) => sum + megabytes, 0),
    extensionMb: Math.max(...sizes.filter(({ isRenderer }) => isRenderer).map(({ megabytes }) => megabytes)),
  };
}

/** Of one core, by the whole browser. */
async function idleCpuPercent({ cdp }: RunningBrowser): Promise<number> {
  const before = (await cdp.send('SystemInfo.getProcessInfo')).processInfo;
  await sleep(idleSeconds * 1_000);
  const after = (await cdp.send('SystemInfo.getProcessInfo')).processInfo;
  const earlier = new Map(before.map(({ id, cpuTime }) => [id, cpuTime]));
  const seconds = after.reduce((sum, { id, cpuTime }) => sum + cpuTime - (earlier.get(id) ?? 0), 0);
  return Math.round((seconds / idleSeconds) * 10_000) / 100;
}

/** Each page gets a tab of its own, and is read as a user does who selects a word. */
async function read(browser: RunningBrowser, number: number): Promise<void> {
  const tab = await browser.context.newPage();
  await tab.route('https://soak.example/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: articleAt(number) }),
  );
  await tab.goto(`https://soak.example/${number}`);
  await tab.mouse.dblclick(60, 24);
  for (
    const deadline = Date.now() + patienceMs;
    (await engineOf(browser).work.status()).sources < number;
    await sleep(50)
  )
    if (Date.now() > deadline) throw new Error(`Page ${number} was not remembered.`);
  await tab.close();
}

export async function soak(profileDir: string, pages: number): Promise<Soaked> {
  const browser = await launchBrowser({ profileDir });
  try {
    const welcome = await waitForPage(browser.context, browser.url('options.html#welcome'));
    await setSettings(browser, { agreed: true });
    await welcome.close();
    const memory: Sample[] = [];
    for (let number = 1; number <= pages; number++) {
      await read(browser, number);
      if (number % Math.ceil(pages / samples) !== 0 && number < pages) continue;
      await untilEmbedded(browser);
      memory.push(await sampleOf(browser, number));
      console.error(JSON.stringify(memory.at(-1)));
    }
    // The models are released first.
    await sleep(idleMs + 5_000);
    const cpuPercent = await idleCpuPercent(browser);
    return { pages, memory, idle: { ...(await sampleOf(browser, pages)), seconds: idleSeconds, cpuPercent } };
  } finally {
    await browser.context.close();
  }
}
