import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { engineOf, setSettings, untilEmbedded } from '../../cli/browser/control';
import { launchBrowser, type RunningBrowser, waitForPage } from '../../cli/browser/launch';
import type { Source } from '../../lib/core/source';
import type { Engine } from '../../lib/protocol/engine/types';
import { seededRandom } from '../node/random';
import { Findings, type Snapshot } from './findings';
import { frugal } from './frugal';
import { commonWord, type Item, isForgotten, Model } from './model';
import { type Fault, type FaultKind, judge } from './oracle';
import { Passphrase } from './passphrase';
import { Tables } from './tables';
import { victims } from './victims';

type Report = Record<FaultKind, number> & {
  kills: number;
  seed: number;
  acknowledged: number;
  forgotten: number;
  shortened: number;
  killed: Record<string, number>;
};

/** The index is rid of a forgotten source after the minute for Undo, or when the engine next starts. */
const indexedForMs = 90_000;

/** A profile, the browser that now runs on it, and all that the memory has promised. */
export class Trial {
  readonly model: Model;
  readonly passphrase = new Passphrase();
  readonly faults: Record<FaultKind, number> = { lost: 0, duplicated: 0, resurrected: 0, altered: 0 };
  /** For the moments of the kills. The choices within an activity, whose number depends on timing, are the model's. */
  readonly #plan: () => number;
  readonly #tables = new Tables();
  readonly #tabs: Page[] = [];
  readonly #strays = new Set<string>();
  readonly #shortened = new Set<unknown>();
  readonly #killed = { worker: 0, offscreen: 0, browser: 0 };
  #kills = 0;
  #isShutOut = false;

  private constructor(
    public browser: RunningBrowser,
    private readonly launch: () => Promise<RunningBrowser>,
    private readonly seed: number,
    private readonly onFault: (description: string) => void,
  ) {
    [this.#plan, this.model] = [seededRandom(seed), new Model(seededRandom(seed + 1))];
  }

  static async start(profileDir: string, seed: number, onFault: (description: string) => void): Promise<Trial> {
    const launch = (): Promise<RunningBrowser> => launchBrowser({ profileDir, args: frugal });
    const browser = await launch();
    const welcome = await waitForPage(browser.context, browser.url('options.html#welcome'));
    await setSettings(browser, { agreed: true, autoLockMinutes: 0 });
    await welcome.close();
    await engineOf(browser).work.status();
    return new Trial(browser, launch, seed, onFault);
  }

  get engine(): Engine {
    return engineOf(this.browser);
  }

  /** It is closed at the end of the round. */
  async openTab(): Promise<Page> {
    const tab = await this.browser.context.newPage();
    this.#tabs.push(tab);
    return tab;
  }

  async rowIdOf(item: Item): Promise<string> {
    item.rowId ??= (await this.engine.data.allAbout(item.mark, 0)).sourceIds[0];
    return item.rowId ?? '';
  }

  /** One kill, and the check after it. Activities and victims take turns. Returns the pair. */
  async round(activities: Record<string, Activity>): Promise<string> {
    const inTurn = <Each>(list: Each[]): Each => list[(this.#kills + this.seed) % list.length] as Each;
    const [name, activity] = inTurn(Object.entries(activities));
    const victim = inTurn(Object.keys(victims) as (keyof typeof victims)[]);
    if (this.#isShutOut) return 'skipped: the memory no longer opens';
    const step = await activity(this);
    // One whole step is acknowledged, and says how long the next will take on this machine.
    const began = performance.now();
    await step();
    const windowMs = (performance.now() - began) * 1.5;
    const kill = await victims[victim](this.browser);
    let isKilling = false;
    const work = async (): Promise<void> => {
      while (!isKilling) await step();
    };
    // Only the kill excuses a failure.
    const working = work().catch((error: Error) => (isKilling ? undefined : error));
    await sleep(this.#plan() * windowMs);
    isKilling = true;
    if (victim !== 'worker') this.model.engineDeaths++;
    await kill();
    const failure = await working;
    if (failure) throw failure;
    this.#kills++;
    this.#killed[victim]++;
    for (const tab of this.#tabs.splice(0)) await tab.close();
    if (victim === 'browser') this.browser = await this.launch();
    this.#isShutOut = !(await this.passphrase.open(this.browser));
    await this.check();
    return `${victim} during ${name}`;
  }

  async #snapshot(): Promise<Snapshot> {
    const { engine } = this;
    // This call waits for the repairs of a start, and for the inbox.
    await engine.sources.count({});
    const [{ sourceIds }, facts, rules, rows] = await Promise.all([
      engine.data.allAbout(commonWord, 0),
      engine.profile.facts(),
      engine.sharing.rules(),
      this.#tables.read(this.browser.control),
    ]);
    return { rows, listed: new Set(sourceIds), facts, rules };
  }

  #count(subject: string, { kind, detail }: Fault): void {
    this.faults[kind]++;
    this.onFault(`After kill ${this.#kills}, ${subject} is ${kind}: ${detail}.`);
  }

  /** Compares every item with every table. What is rightly there is promised from then on, and a fault counts once. */
  async check(): Promise<void> {
    const { model } = this;
    if (this.#isShutOut) {
      for (const { mark, promised } of model.items.values())
        if (promised) this.#count(mark, { kind: 'lost', detail: 'no passphrase opens the memory' });
      return;
    }
    const snapshot = await this.#snapshot();
    const findings = new Findings(snapshot);
    for (const item of model.items.values()) {
      const { at = Date.now(), deaths = model.engineDeaths } = item.forgotten ?? {};
      const found = findings.of(item, deaths === model.engineDeaths && Date.now() - at < indexedForMs);
      const fault = judge(item, found);
      const [copy] = found.copies;
      item.rowId ??= copy?.rowId;
      if (fault) {
        this.#count(item.mark, fault);
        model.items.delete(item.mark);
      } else if (copy || item.wasKept) model.settle(item, copy?.kept);
    }
    for (const { table, key, value } of findings.strays()) {
      const row = `row ${key} of ${table}`;
      if (!this.#strays.has(row))
        this.#count(row, { kind: 'altered', detail: value ? 'nobody handed it in' : 'it does not open' });
      this.#strays.add(row);
    }
    for (const { table, key, value } of snapshot.rows)
      if (table === 'sources' && (value as Source | undefined)?.shortened) this.#shortened.add(key);
  }

  /** In the end every passage must get its vector. */
  async report(): Promise<Report> {
    if (!this.#isShutOut) await untilEmbedded(this.browser).then(() => this.check());
    const items = [...this.model.items.values()];
    return {
      kills: this.#kills,
      ...this.faults,
      seed: this.seed,
      acknowledged: items.filter(({ promised }) => promised).length,
      forgotten: items.filter(isForgotten).length,
      shortened: this.#shortened.size,
      killed: this.#killed,
    };
  }
}

/** Gets ready, and returns the step that is repeated until the kill. */
export type Activity = (trial: Trial) => Promise<() => Promise<unknown>>;
