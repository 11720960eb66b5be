import { setTimeout as sleep } from 'node:timers/promises';
import type { EngineApi } from '../../lib/engine/api';
import { engineOf, setSettings, untilEmbedded } from '../browser/control';
import { launchBrowser, type RunningBrowser } from '../browser/launch';
import { seededRandom } from '../train/random';
import { activities } from './activities';
import { commonWord, type Item, judge, type Verdict } from './oracle';
import { Passphrase } from './passphrase';
import { victims } from './victims';

type Report = Verdict & {
  kills: number;
  seed: number;
  acknowledged: number;
  forgotten: number;
  shortened: number;
  killed: Record<string, number>;
};

/** A profile, the browser that now runs on it, and all that the memory has promised. */
export class Trial {
  readonly items: Item[] = [];
  readonly passphrase = new Passphrase();
  /** For the choices within an activity, whose number depends on timing. The kills have numbers of their own. */
  readonly random: () => number;
  readonly #plan: () => number;
  readonly #killed = { worker: 0, offscreen: 0, browser: 0 };
  #kills = 0;
  #isShutOut = false;

  private constructor(
    public browser: RunningBrowser,
    private readonly profileDir: string,
    private readonly seed: number,
  ) {
    [this.#plan, this.random] = [seededRandom(seed), seededRandom(seed + 1)];
  }

  static async start(profileDir: string, seed: number): Promise<Trial> {
    const browser = await launchBrowser({ profileDir });
    await setSettings(browser, { agreed: true, autoLockMinutes: 0 });
    await engineOf(browser).status();
    return new Trial(browser, profileDir, seed);
  }

  get engine(): EngineApi {
    return engineOf(this.browser);
  }

  pick(most: number, fits: (item: Item) => unknown): Item[] {
    const fitting = this.items.filter(fits);
    return Array.from({ length: most }).flatMap(() => fitting.splice(Math.floor(this.random() * fitting.length), 1));
  }

  /** One kill. Seven activities and three victims take turns, so that 21 rounds hold every pair. Returns the pair. */
  async round(): Promise<string> {
    const inTurn = <Each>(list: Each[]): Each => list[(this.#kills + this.seed) % list.length] as Each;
    const [name, { prepare, step }] = inTurn(Object.entries(activities));
    const victim = inTurn(Object.keys(victims) as (keyof typeof victims)[]);
    if (this.#isShutOut) return 'skipped: the memory no longer opens';
    const kill = await victims[victim](this.browser);
    await prepare?.(this);
    // One whole step is acknowledged, and says how long the next will take on this machine.
    const began = performance.now();
    await step(this);
    const windowMs = (performance.now() - began) * 1.5;
    let isKilling = false;
    const work = async (): Promise<void> => {
      while (!isKilling) await step(this);
    };
    // Only the kill excuses a failure.
    const working = work().catch((error: Error) => (isKilling ? undefined : error));
    await sleep(this.#plan() * windowMs);
    isKilling = true;
    await kill();
    const failure = await working;
    if (failure) throw failure;
    this.#kills++;
    this.#killed[victim]++;
    if (victim === 'browser') this.browser = await launchBrowser({ profileDir: this.profileDir });
    this.#isShutOut = !(await this.passphrase.open(this.browser));
    return `${victim} during ${name}`;
  }

  /** What a search finds, with shortened sources rescued, so that every text can be compared in full. */
  async #stored(): Promise<{ sources: string[][]; shortened: number }> {
    const { engine } = this;
    // This call waits for the repairs of a start.
    await engine.count({});
    await untilEmbedded(this.browser);
    let shortened = 0;
    const reading = (await engine.allAbout(commonWord, 0)).sourceIds.map(async (id) => {
      let source = await engine.read(id);
      if (source?.shortened) {
        shortened++;
        source = await engine.rescue(id).then(
          () => engine.read(id),
          () => undefined,
        );
      }
      return source?.turns.map(({ text }) => text) ?? [];
    });
    return { sources: await Promise.all(reading), shortened };
  }

  async report(): Promise<Report> {
    const { sources, shortened } = this.#isShutOut ? { sources: [], shortened: 0 } : await this.#stored();
    const count = (wanted: Item['state']): number => this.items.filter(({ state }) => state === wanted).length;
    return {
      kills: this.#kills,
      ...judge(this.items, sources),
      seed: this.seed,
      acknowledged: count('acknowledged'),
      forgotten: count('forgotten'),
      shortened,
      killed: this.#killed,
    };
  }
}
