// The page as `statewave serve FILE` opens it.
import { writeFile } from 'node:fs/promises';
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

test('opens the program that it is served with, on input of any problem', async ({
  app,
  page,
}, testInfo) => {
  const [input, program] = ['a.in', 'a.py'].map((name) => testInfo.outputPath(name));
  await writeFile(input, '7 apples\n');
  await writeFile(program, 'print(input())\n');
  const serve = ['dist/node/statewave.js', 'serve', input, '--program', program, '--port', '0'];
  const server = execa(process.execPath, serve, { reject: false });
  try {
    const { value: line } = await server.iterable().next();
    await page.goto(/http:[^#\s]+/.exec(line)[0]);
    await expect(page.getByRole('textbox', { name: 'Your program' })).toHaveText('print(input())');
    await app.expectInput('7 apples');
    await expect(app.alert).toHaveCount(0);
  } finally {
    server.kill();
  }
});
