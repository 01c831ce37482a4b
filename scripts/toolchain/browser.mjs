// Finds or fetches the browser that the tests drive.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, installFromDebian, run, say } from './programs.mjs';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

async function fromPlaywright() {
  if (!existsSync(chromium.executablePath())) {
    say("Downloading Playwright's Chromium");
    await run(['playwright', 'install', '--no-shell', 'chromium']).catch(() => {
      say('The download failed');
    });
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

async function fromDebian() {
  return (await installFromDebian('chromium')) ? findProgram('chromium') : undefined;
}

export async function provideChromium() {
  const path =
    process.env['STATEWAVE_BROWSER'] ??
    findProgram(...names) ??
    (await fromPlaywright()) ??
    (await fromDebian());
  if (path) return path;
  throw new Error(
    'The tests need Chromium. Name one in STATEWAVE_BROWSER, or run: sudo apt-get install chromium',
  );
}
