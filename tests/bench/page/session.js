// The built page, served as a user would serve it, in Chromium.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { execa } from 'execa';
import { provideChromium } from '../../../scripts/toolchain/browser.mjs';

const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];
const probe = fileURLToPath(new URL('probe.js', import.meta.url));

async function addressOf(server) {
  const ended = server.then(({ stderr }) => [stderr]);
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
  const address = /http:\S+\//.exec(line)?.[0];
  if (!address) throw new Error(`The page was not served: ${line}`);
  return address;
}

/** Gives `use` the browser, and `visit`, which runs a measurement on a page with no past. */
export async function withBrowser(use) {
  const serve = ['dist/node/statewave.js', 'serve', '--port', '0'];
  const server = execa(process.execPath, serve, { reject: false });
  let browser;
  try {
    const address = await addressOf(server);
    browser = await chromium.launch({ executablePath: await provideChromium(), args });
    return await use(browser, async (measure) => {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      const fetched = new Set();
      page.context().on('request', (request) => fetched.add(request.url()));
      await page.addInitScript({ path: probe });
      await page.goto(address, { waitUntil: 'networkidle' });
      await page.getByRole('textbox', { name: 'Judge input' }).waitFor();
      await page.getByRole('img', { name: /^Board/ }).waitFor();
      return measure(page, fetched).finally(() => page.close());
    });
  } finally {
    await browser?.close();
    server.kill();
  }
}
