// The page as a user meets it. Every test starts on the opening example and fails on any page error.
import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { cellSides, fit } from '../../paint/viewport';

export { expect };

/** Frontier is warm and visited is cool, in both themes. Bare cells are nearly grey. */
function heatOf([red, green, blue]) {
  if (red - blue > 60) return 'frontier';
  return Math.max(green, blue) - red > 28 ? 'visited' : 'unreached';
}

function frameOf([red, green, blue]) {
  if (red < 190 || blue > 100) return 'none';
  return green < 80 ? 'red' : 'orange';
}

/** How many pixels of a canvas have a colour that is written #rrggbb, and their middle. */
export function patchOf(canvas, colour) {
  return canvas.evaluate((element, colour) => {
    const { width, height, clientWidth } = element;
    const { data } = element.getContext('2d').getImageData(0, 0, width, height);
    const wanted = parseInt(colour.slice(1), 16);
    let [pixels, x, y] = [0, 0, 0];
    for (let at = 0; at < width * height; at++) {
      if (((data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2]) !== wanted) continue;
      pixels++;
      x += at % width;
      y += Math.floor(at / width);
    }
    const scale = clientWidth / width / pixels;
    return { pixels, position: { x: x * scale, y: y * scale } };
  }, colour);
}

export const expectPixels = (canvas, colour) =>
  expect.poll(async () => (await patchOf(canvas, colour)).pixels);

export class Statewave {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole('textbox', { name: 'Judge input' });
    this.faultyLine = page.locator('.input-panel .faulty-line');
    this.faultyCharacter = page.locator('.input-panel .faulty-character');
    // A tool that needs the room hides it.
    this.output = page.getByRole('region', { name: /^(Judge|Grid) output$/, includeHidden: true });
    this.cases = page.getByRole('region', { name: 'Cases' });
    this.board = page.getByRole('img', { name: /^Board/ }).first();
    this.floors = page.getByRole('img', { name: /^Floors of/ }).first();
    this.map = page.getByRole('img', { name: /^Map of/ }).first();
    this.tip = page.getByRole('tooltip');
    this.slider = page.getByRole('slider', { name: 'Layer' });
    this.counts = page.getByRole('region', { name: 'Playback' }).getByRole('definition');
    this.caption = page.locator('.caption');
    this.alert = page.getByRole('alert');
    this.inspector = page.getByRole('region', { name: 'Inspector' });
    this.puzzle = page.getByRole('button', { name: /^Puzzle:/ });
    this.finder = page.getByRole('dialog', { name: 'Find a problem' });
    this.states = this.inspector.getByRole('button', { name: /^State/ });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  menu(name) {
    return this.page.getByRole('combobox', { name, exact: true });
  }

  /** The switch for 'Board', 'Floors' or 'Map'. */
  view(name) {
    const views = this.page.getByRole('radiogroup', { name: 'View', exact: true });
    return views.getByRole('radio', { name });
  }

  /** Turns to a view, and waits until it has something to draw. */
  async showView(name) {
    await this.view(name).check();
    await expect(this[name.toLowerCase()]).toBeVisible();
    await expect(this.page.getByText(/Waiting for the search|Laying out/)).toHaveCount(0);
  }

  /** Chooses from one of the menus under Display. */
  async display(menu, value) {
    await this.button('Display').click();
    await this.menu(menu).selectOption(value);
    await this.button('Display').click();
  }

  /** Opens the finder, and searches it. */
  async find(sought) {
    await this.puzzle.click();
    await this.finder.getByRole('searchbox').fill(sought);
  }

  /** One of the examples of the only problem that a search finds. */
  async showExample(sought, name) {
    await this.find(sought);
    await this.finder.getByRole('button', { name, exact: true }).click();
  }

  async backToOwnInput() {
    await this.puzzle.click();
    await this.button('Back to your own input').click();
  }

  /** Pastes into an element or, without one, onto the page. */
  async paste(text, target = this.page.locator('body')) {
    // Workers share the system's clipboard, so the event is made here.
    await target.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      // Firefox empties the data of a ClipboardEvent that a script has made.
      const event = new Event('paste', { bubbles: true, cancelable: true });
      const isLeftToBrowser = element.dispatchEvent(Object.assign(event, { clipboardData }));
      if (!isLeftToBrowser || !element.setRangeText) return;
      // Such an event has no effect of its own.
      const input = { inputType: 'insertFromPaste', data: text, bubbles: true };
      element.dispatchEvent(new InputEvent('beforeinput', input));
      element.setRangeText(text, element.selectionStart, element.selectionEnd, 'end');
      element.dispatchEvent(new InputEvent('input', input));
    }, text);
  }

  /** Pastes, and waits for that output. */
  async solve(text, output) {
    await this.paste(text);
    await expect(this.output).toHaveText(output);
  }

  async openFile(name, buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('Open a file').click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  }

  /** Drops files, given as { name: text }, on an element. */
  async drop(files, target) {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await target.dispatchEvent('drop', { dataTransfer });
  }

  /** Another tab of the same browser, once it shows something. */
  async newTab() {
    const other = new Statewave(await this.page.context().newPage());
    await other.page.goto('./');
    await expect(other.output).not.toBeEmpty();
    return other;
  }

  /** The link that Share gives for this moment. */
  async link() {
    await this.button('Share').click();
    const link = await this.page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    await this.page.keyboard.press('Escape');
    return link;
  }

  /** Clicks a button, and returns the name and the bytes of the file that it saves. */
  async save(button) {
    const started = this.page.waitForEvent('download', { timeout: 100_000 });
    await this.button(button).click();
    const download = await started;
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Pauses on a layer. */
  async seek(layer) {
    await this.button('First layer').click();
    await this.slider.fill(String(layer));
  }

  async layer() {
    return Number(await this.slider.inputValue());
  }

  /** Of a long input, only the lines that are laid out. */
  inputText() {
    return this.editor.evaluate(
      (box) => box.value ?? Array.from(box.children, (line) => line.textContent).join('\n'),
    );
  }

  async expectInput(text) {
    await expect.poll(async () => (await this.inputText()).trim()).toBe(text.trim());
  }

  async expectInputToHold(part) {
    await expect.poll(() => this.inputText()).toContain(part);
  }

  /** Selects the first place where a short input has this text. */
  async selectInInput(part) {
    await this.editor.focus();
    await this.editor.evaluate((box, part) => {
      const start = box.value.indexOf(part);
      box.setSelectionRange(start, start + part.length);
    }, part);
  }

  /** A point of the canvas in a cell, counting from 1. */
  async pointIn(row, col, [across, down] = [0.5, 0.5]) {
    const name = await this.board.getAttribute('aria-label');
    const [rows, cols] = /(\d+) rows? by (\d+)/.exec(name.replaceAll(',', '')).slice(1).map(Number);
    const size = await this.board.evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight]);
    const viewport = fit({ rows, cols }, ...size);
    const [width, height] = cellSides(viewport);
    return {
      x: viewport.x + (col - 1 + across) * width,
      y: viewport.y + (row - 1 + down) * height,
    };
  }

  /** Hovers, clicks or taps a cell. */
  async onCell(action, row, col) {
    await this.board[action]({ position: await this.pointIn(row, col) });
  }

  /** Drags the mouse through each [row, col]. */
  async drag(first, ...rest) {
    await this.onCell('hover', ...first);
    await this.page.mouse.down();
    for (const cell of rest) await this.onCell('hover', ...cell);
    await this.page.mouse.up();
  }

  /** Opens a tool from the rail, and waits for its panel. */
  async openTool(name) {
    const isTab = name === 'Check' || name === 'Tests';
    if (isTab && !(await this.button(name).isVisible())) await this.button('My code').click();
    await this.button(name).click();
    await expect(this.inspector.locator('> *').nth(1)).toBeVisible();
  }

  /** Selects the earliest state on a cell. */
  async selectState(row, col) {
    await this.button('Last layer').click();
    await this.onCell('click', row, col);
    await this.states.first().click();
    await expect(this.button('Back to the list')).toBeVisible();
  }

  /** [red, green, blue] in a cell: by default at its left, clear of its piece. */
  async colourAt(row, col, place = [0.12, 0.8]) {
    const { x, y } = await this.pointIn(row, col, place);
    return this.board.evaluate(
      (canvas, point) => {
        const [x, y] = point.map((length) => (length * canvas.width) / canvas.clientWidth);
        return Array.from(canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3));
      },
      [x, y],
    );
  }

  /** Waits until each [row, col] has a frame that is 'orange' or 'red', or has 'none'. */
  async expectFrames(cells, frames) {
    const frame = (cell) => this.colourAt(...cell, [0.5, 0.955]).then(frameOf);
    await expect.poll(() => Promise.all(cells.map(frame))).toEqual(frames);
  }

  /** Waits until each [row, col] is painted as 'frontier', 'visited' or 'unreached'. */
  async expectHeat(cells, heats) {
    const painted = () => Promise.all(cells.map((cell) => this.colourAt(...cell).then(heatOf)));
    await expect.poll(painted).toEqual(heats);
  }
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    const app = new Statewave(page);
    await page.goto('./');
    await expect(app.editor).toBeVisible();
    await expect(app.output).not.toBeEmpty();
    await use(app);
    // A test that causes an error on purpose says so in its message.
    expect(errors.filter((error) => !error.includes('on purpose'))).toEqual([]);
  },
});
