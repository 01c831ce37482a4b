import { availableParallelism } from 'node:os';
import { defineConfig, firefox, type Project } from '@playwright/test';

// Not the usual port, so that the tests can run beside `npm start`.
const port = process.env['STATEWAVE_TEST_PORT'] ?? '5274';
const address = `http://127.0.0.1:${port}/`;

const chromium: Project['use'] = {
  browserName: 'chromium',
  permissions: ['clipboard-read', 'clipboard-write'],
  launchOptions: {
    executablePath: process.env['STATEWAVE_BROWSER'],
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
  },
};

// The main journeys carry this tag, and run in every project.
const journeys = /@journey/;

const inFirefox = (executablePath: string): Project => ({
  name: 'firefox',
  grep: journeys,
  use: {
    browserName: 'firefox',
    // Mozilla's own builds speak another protocol than Playwright's.
    channel: executablePath === firefox.executablePath() ? undefined : 'moz-firefox',
    launchOptions: { executablePath },
  },
});
const firefoxPath = process.env['STATEWAVE_FIREFOX'];

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'build/e2e',
  reporter: 'list',
  // A test spends part of its time waiting, which one more worker fills.
  workers: Math.min(8, availableParallelism() + 1),
  fullyParallel: true,
  forbidOnly: !!process.env['CI'],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { baseURL: address, viewport: { width: 1280, height: 800 }, screenshot: 'only-on-failure' },
  projects: [
    { name: 'chromium', use: chromium },
    {
      name: 'phone',
      grep: journeys,
      use: { ...chromium, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
    ...(firefoxPath ? [inFirefox(firefoxPath)] : []),
  ],
  webServer: { command: `node dist/node/statewave.js serve --port ${port}`, url: address },
});
