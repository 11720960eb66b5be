import { defineConfig } from '@playwright/test';
import { firefoxVersion } from './tests/harness/find-firefox';
import { leftOutOn } from './tests/harness/left-out';

const { env, platform } = process;
// Each worker reads this file again, but is told which tests to run.
const leftOut = env.TEST_WORKER_INDEX ? [] : leftOutOn({ firefoxVersion: firefoxVersion(), platform, env });

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  testIgnore: leftOut.map(({ files }) => `**/${files}`),
  globalSetup: './tests/harness/global-setup.ts',
  // A test waits for about a quarter of its time, so a third worker pays even on two cores.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  retries: 0,
  reporter: [['list'], ['./tests/harness/left-out-reporter.ts', { leftOut }]],
});
