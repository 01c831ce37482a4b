import { defineConfig } from '@playwright/test';

// Not the usual port, so that the tests can run beside `npm start`.
const port = process.env['STATEWAVE_TEST_PORT'] ?? '5274';
const address = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'build/e2e',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env['CI'],
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { baseURL: address, screenshot: 'only-on-failure' },
  projects: [
    {
      name: 'chromium',
      use: {
        browserName: 'chromium',
        viewport: { width: 1280, height: 800 },
        permissions: ['clipboard-read', 'clipboard-write'],
        launchOptions: {
          executablePath: process.env['STATEWAVE_BROWSER'],
          args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
        },
      },
    },
  ],
  webServer: { command: `node dist/node/statewave.js serve --port ${port}`, url: address },
});
