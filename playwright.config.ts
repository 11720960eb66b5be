import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  // .ci/s3-server provides the server that this one needs.
  testIgnore: process.env.THROUGHLINE_S3 ? [] : '**/bucket.spec.ts',
  globalSetup: './tests/harness/global-setup.ts',
  // A test waits for about a quarter of its time, so a third worker pays even on two cores.
  workers: 3,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
