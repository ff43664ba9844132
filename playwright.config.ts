import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/setup/chromium';

export default defineConfig({
  testDir: 'test/browser',
  outputDir: 'out/test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Without a GPU a browser draws on the CPU, so more than this only slows each test.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // One set of pictures serves every system, and only `--update-snapshots` writes to it.
  snapshotPathTemplate: '{testDir}/pictures/{arg}{ext}',
  updateSnapshots: 'none',
  // A service worker would cache the whole site in every test. Those that are about it allow it.
  use: { launchOptions: launchOptions(), actionTimeout: 30_000, serviceWorkers: 'block' },
});
