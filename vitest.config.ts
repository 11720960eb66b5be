import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{lib,components,scripts,bench,tests}/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
