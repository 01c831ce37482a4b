// The page as `statewave serve FILE` opens it.
import { execa } from 'execa';
import { casePath } from '../support/inputs.js';
import { expect, test } from './fixtures.js';

test('opens on the file that it is served with', async ({ app, page }) => {
  const serve = ['dist/node/statewave.js', 'serve', casePath('snake/sample.in'), '--port', '0'];
  const server = execa(process.execPath, serve, { reject: false });
  try {
    const { value: line } = await server.iterable().next();
    await page.goto(/http:[^#\s]+/.exec(line)[0]);
    await expect(app.output).toHaveText('4 6 -1');
  } finally {
    server.kill();
  }
});
