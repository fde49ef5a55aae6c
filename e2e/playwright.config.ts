import { defineConfig } from '@playwright/test';
import { browserWith } from './support/browser';

export default defineConfig({
  outputDir: process.env.DROVER_TEST_OUTPUT ?? 'test-results',
  // Each worker runs a relay, its daemons and a browser.
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // These only catch hangs. No test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    // A spinner that is drawn in software takes the processor from everything else.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: browserWith('--enable-unsafe-swiftshader'),
  },
  projects: [
    { name: 'product', testDir: 'tests' },
    { name: 'cluster', testDir: 'cluster' },
    // WebGL in software would take the processor from the agents for as long as they animate.
    { name: 'agents', testDir: 'agents', use: { launchOptions: browserWith('--disable-3d-apis') } },
    { name: 'install', testDir: 'install' },
    { name: 'screenshot', testDir: 'screenshot' },
  ],
});
