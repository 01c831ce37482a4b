// Sharing a moment.
import { inflateSync } from 'node:zlib';
import { oneStep, snakeSample, twoRows } from '../support/inputs.js';
import { releasedLinks } from '../support/links.js';
import { expect, test } from './fixtures.js';
import { withHost } from './host.js';

/** As a new visit: a change of the fragment alone would not load the page again. */
async function visit(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
}

test('a moment that the first release could show is shared as that wrote it, with its look added', async ({
  app,
  page,
}) => {
  const [{ fragment, state }] = releasedLinks;
  await visit(page, `./#${fragment}`);
  await expect(app.inspector).toContainText(state);
  const unpacked = (link) => inflateSync(Buffer.from(link.split('&s=')[1], 'base64url')).toString();
  const link = await app.link();
  expect(link).toContain('#v=1&');
  const { look, ...rest } = JSON.parse(unpacked(link));
  expect(JSON.stringify(rest)).toBe(unpacked(fragment));
  expect(look.view).toBe('board');
});

for (const { version, fragment, output, layer, state } of releasedLinks) {
  test(`a link of version ${version} opens`, async ({ app, page }) => {
    await visit(page, `./#${fragment}`);
    await expect(app.inspector.getByRole('heading', { name: state })).toBeVisible();
    await expect(app.output).toHaveText(output);
    await expect(app.slider).toHaveValue(String(layer));
  });
}

test('a link restores the case, the layer and the what-if @journey', async ({ app, page }) => {
  await app.solve(snakeSample, '4 6 -1');
  await app.cases.getByRole('button').nth(1).click();
  await app.openTool('What if');
  await app.menu('Mistake').selectOption('tail-blocks');
  await expect(app.caption).toContainText('is legal, but is refused');
  await app.seek(3);
  const link = await app.link();
  await app.solve(twoRows, '4');

  await visit(page, link);
  await expect(app.caption).toHaveText('Layer 3. The answer is lost in layer 1.');
  await expect(app.inspector).toContainText('It prints “-1” instead of “6”');
  await visit(page, './');
  await expect(app.output).toHaveText('4');
});

test('a link can be pasted into the input box, whatever its address', async ({ app, page }) => {
  await page.setViewportSize({ width: 1800, height: 800 });
  await app.solve(twoRows, '4');
  // With a rival on its last layer, whose going must not disturb the link's arrival.
  await app.openTool('What if');
  await expect(app.inspector).toContainText('answer');
  await app.button('Last layer').click();
  await app.paste(`file:///C:/Users/Mei/statewave.html#${releasedLinks[0].fragment}`, app.editor);
  await expect(app.inspector).toContainText(releasedLinks[0].state);
  await app.backToOwnInput();
  await app.expectInput(twoRows);
});

test('a local address is pointed out, and a public one is kept', async ({ app, page }) => {
  await app.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('on this machine alone');
  await page.getByRole('textbox', { name: /^Public address/ }).fill('https://example.org/bfs/');
  await expect(page.getByRole('dialog')).not.toContainText('on this machine alone');
  await page.reload();
  await expect(app.output).toHaveText('34');
  expect(await app.link()).toMatch(/^https:\/\/example\.org\/bfs\/#v=1&s=/);
});

test('a damaged link gives a message, and the saved input stays', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await expect(app.slider).toHaveValue('4');
  await visit(page, `./#${releasedLinks[0].fragment.slice(0, -9)}`);
  await expect(app.alert).toContainText('The link was not opened: it is damaged');
  await app.expectInput(twoRows);
});

test('input pasted over a link is what a reload shows', async ({ app, page }) => {
  await visit(page, `./#${releasedLinks[0].fragment}`);
  await expect(app.output).toHaveText('34');
  await app.solve(twoRows, '4');
  await expect(app.slider).toHaveValue('4');
  await page.reload();
  await expect(app.output).toHaveText('4');
});

test('a link among other words opens, and stays over a reload', async ({ app, page }) => {
  await app.solve(twoRows, '4');
  await app.paste(`Hi,\nsee https://example.org/#${releasedLinks[0].fragment}\nThanks`);
  await expect(app.inspector).toContainText(releasedLinks[0].state);
  await page.reload();
  await expect(app.inspector).toContainText(releasedLinks[0].state);
});

test('the address and the screen agree, through links, Back and Forward', async ({ app, page }) => {
  const shows = async (output, address) => {
    await expect(app.output).toHaveText(output);
    await expect(page).toHaveURL(address);
  };
  const home = page.url();
  await app.solve(snakeSample, '4 6 -1');
  const snake = await app.link();
  const bridges = `${home}#${releasedLinks[0].fragment}`;
  await app.solve(twoRows, '4');
  await page.goto(snake);
  await shows('4 6 -1', snake);
  await app.paste(bridges);
  await shows('34', bridges);
  await app.solve(oneStep, '1');
  await shows('1', home);
  for (const [output, address] of [
    ['34', bridges],
    ['4 6 -1', snake],
    ['4', home],
  ]) {
    await page.goBack();
    await shows(output, address);
  }
  await page.goForward();
  await shows('4 6 -1', snake);
  await page.goto(bridges.slice(0, -9));
  await expect(app.alert).toContainText('damaged');
  await shows('4 6 -1', snake);
});

test('a presentation shared from the last layer does not open on the answer', async ({
  app,
  page,
}) => {
  await app.selectState(1, 8);
  await app.button('Share').click();
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  const plain = await field.inputValue();
  await page.getByLabel('Open it as a presentation').check();
  await expect(field).not.toHaveValue(plain);
  await visit(page, await field.inputValue());
  await expect(app.caption).toContainText('Layer 0 is the start');
  await expect(page.locator('main')).not.toContainText(/\b34 steps/, { useInnerText: true });
});

test('an embed that was copied with Queue open reaches the last layer', async ({ app, page }) => {
  await app.seek(7);
  await app.openTool('Queue');
  await visit(page, `${await app.link()}&embed`);
  await expect(app.slider).toHaveValue('7');
  await app.button('Last layer').click();
  await expect(app.caption).toContainText('34');
  await expect(app.slider).toHaveValue('34');
});

test('linked text is only ever text', async ({ app, page }) => {
  const text = '<img src=x onerror=alert(1)></script>';
  await app.paste(`${twoRows}${text}`);
  await expect(app.alert).toBeVisible();
  await visit(page, await app.link());
  await app.expectInputToHold(text);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test("the embed shows the board and its controls alone, in a blog's frame", async ({
  app,
  page,
}) => {
  await app.seek(7);
  await app.button('Share').click();
  const code = await page.getByRole('textbox', { name: /^For a blog/ }).inputValue();
  const html = `<link rel="icon" href="data:,">${code}`;
  const blog = (_, response) => response.setHeader('Content-Type', 'text/html').end(html);
  await withHost(blog, (address) => page.goto(address));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('slider', { name: 'Layer' })).toHaveValue('7');
  await frame.getByRole('button', { name: 'Next layer' }).click();
  await expect(frame.getByRole('slider', { name: 'Layer' })).toHaveValue('8');
  await expect(frame.getByRole('img', { name: /^Board/ })).toBeVisible();
  await expect(frame.getByRole('textbox')).toHaveCount(0);
  await expect(frame.getByRole('link')).not.toHaveAttribute('href', /embed/);
});

test('the embed works in a sandboxed frame, which has no origin and no storage', async ({
  app,
  page,
}) => {
  await app.seek(7);
  const html = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="700" height="500" src="${await app.link()}&embed"></iframe>`;
  const blog = (_, response) => response.setHeader('Content-Type', 'text/html').end(html);
  await withHost(blog, (address) => page.goto(address));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('slider', { name: 'Layer' })).toHaveValue('7');
  await frame.getByRole('button', { name: 'Last layer' }).click();
  await expect(frame.getByRole('slider', { name: 'Layer' })).toHaveValue('34');
});
