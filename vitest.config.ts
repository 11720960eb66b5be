import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{lib,components,cli,scripts,bench,tests}/**/*.test.ts'],
    maxWorkers: '100%',
    // These only end a test that hangs. A busy machine must not reach them.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
