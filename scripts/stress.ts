import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runCommand } from '../cli/system/run-command';
import { activities } from './stress/activities/all';
import { faultKinds } from './stress/oracle';
import { soak } from './stress/soak';
import { Trial } from './stress/trial';

function whole(name: string, typed: string): number {
  if (!/^[1-9]\d{0,8}$/.test(typed)) throw new Error(`--${name} needs a whole number from 1, not “${typed}”.`);
  return Number(typed);
}

async function stress(profileDir: string, kills: number, seed: number, minutes: number): Promise<void> {
  const trial = await Trial.start(profileDir, seed, console.error);
  try {
    const deadline = Date.now() + minutes * 60_000;
    for (let done = 1; done <= kills && Date.now() < deadline; done++)
      console.error(`${done}/${kills} ${await trial.round(activities)}`);
    const report = await trial.report();
    console.log(JSON.stringify(report));
    if (faultKinds.some((kind) => report[kind] > 0)) process.exitCode = 1;
  } finally {
    await trial.browser.context.close();
  }
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      kills: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      minutes: { type: 'string', default: '600' },
      soak: { type: 'string' },
    },
  });
  const profileDir = await mkdtemp(join(tmpdir(), 'throughline-stress-'));
  try {
    if (values.soak === undefined)
      await stress(
        profileDir,
        whole('kills', values.kills),
        whole('seed', values.seed),
        whole('minutes', values.minutes),
      );
    else console.log(JSON.stringify(await soak(profileDir, whole('soak', values.soak))));
  } finally {
    await rm(profileDir, { recursive: true, force: true, maxRetries: 5 });
  }
});
