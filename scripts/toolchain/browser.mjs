// Finds or fetches the browsers that the tests drive.
import { existsSync } from 'node:fs';
import { chromium, firefox } from '@playwright/test';
import { findProgram, installFromDebian, run, say } from './programs.mjs';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** @param {import('@playwright/test').BrowserType} browser */
async function fromPlaywright(browser) {
  if (!existsSync(browser.executablePath())) {
    say(`Downloading Playwright's ${browser.name()}`);
    await run(['playwright', 'install', '--no-shell', browser.name()]).catch(() => {
      say('The download failed');
    });
  }
  return existsSync(browser.executablePath()) ? browser.executablePath() : undefined;
}

/** @param {string} name */
async function fromDebian(name) {
  return (await installFromDebian(name)) ? findProgram(name) : undefined;
}

export async function provideChromium() {
  const path =
    process.env['STATEWAVE_BROWSER'] ??
    findProgram(...names) ??
    (await fromPlaywright(chromium)) ??
    (await fromDebian('chromium'));
  if (path) return path;
  throw new Error(
    'The tests need Chromium. Name one in STATEWAVE_BROWSER, or run: sudo apt-get install chromium',
  );
}

/** Nothing where there is none to be had. Only CI insists on it. */
export async function provideFirefox() {
  const path =
    process.env['STATEWAVE_FIREFOX'] ??
    findProgram('firefox-esr') ??
    (await fromPlaywright(firefox)) ??
    (await fromDebian('firefox-esr'));
  const advice = 'Name one in STATEWAVE_FIREFOX, or run: sudo apt-get install firefox-esr';
  if (!path && process.env['CI']) throw new Error(`The tests need Firefox. ${advice}`);
  if (!path) say(`There is no Firefox, so its tests are left out. ${advice}`);
  return path;
}
