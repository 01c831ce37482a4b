// The browsers that the tests drive.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as playwright from '@playwright/test';
import { run } from './programs.mjs';
import { provide } from './provide.mjs';
import { debian } from './sources.mjs';
import { system } from './system.mjs';
import { anyVersion } from './versions.mjs';

/** @import { Source, Tool } from './provide.mjs' */

/**
 * @param {playwright.BrowserType} browser
 * @returns {Source}
 */
const fromPlaywright = (browser) => ({
  name: 'Playwright',
  isOffered: true,
  isFetched: existsSync(browser.executablePath()),
  async fetch() {
    if (!this.isFetched) await run(['playwright', 'install', '--no-shell', browser.name()]);
    return { paths: [browser.executablePath()] };
  },
});

/** @type {Source} */
const headlessShell = {
  ...debian,
  fetch: (tool, toolbox) =>
    debian.fetch({ ...tool, packages: { 'apt-get': 'chromium-headless-shell' } }, toolbox),
};

// On Linux a download may lack its libraries. On Windows, asking for the version opens a window.
const fault = system.platform === 'linux' ? anyVersion : undefined;

/** @type {Tool} */
export const chromium = {
  name: 'Chromium or Chrome',
  programs: [
    // Without the rest of the browser, a test takes half the work.
    'chromium-headless-shell',
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env['ProgramFiles'] ?? '/', 'Google/Chrome/Application/chrome.exe'),
  ],
  variable: 'STATEWAVE_BROWSER',
  fault,
  isLarge: true,
  sources: [fromPlaywright(playwright.chromium), headlessShell, debian],
  packages: {
    'apt-get': 'chromium',
    dnf: 'chromium',
    pacman: 'chromium',
    zypper: 'chromium',
    brew: 'google-chrome',
    winget: 'Google.Chrome',
  },
};

/** @type {Tool} */
export const firefox = {
  name: 'Firefox ESR',
  programs: ['firefox-esr'],
  variable: 'STATEWAVE_FIREFOX',
  fault,
  isLarge: true,
  sources: [fromPlaywright(playwright.firefox), debian],
  packages: { 'apt-get': 'firefox-esr' },
  without: process.env['CI'] ? undefined : 'its tests are left out',
};

export const provideChromium = async () => (await provide([chromium])).get(chromium).path;
