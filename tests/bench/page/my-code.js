// From the click on "Find a failing input" to the line, for a Snake whose collision loop ends early.
import { cpp } from '../../programs/cpp.js';
import { table } from '../format.js';

const wrong = cpp[0].source.replace('k < length - 1', 'k < length - 2');
const sample = '4 5\n##...\n..1#@\n432#.\n...#.\n';

async function secondsToLine(page, source) {
  for (const text of [sample, source]) {
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }
  await page.getByText('Judge it as Snake').waitFor();
  await page.getByRole('button', { name: 'Find a failing input' }).click();
  const began = performance.now();
  await page.getByText('Line 34 pushed').waitFor({ timeout: 300_000 });
  return `${((performance.now() - began) / 1000).toFixed(1)} s`;
}

export async function myCodeTable(page) {
  const rows = [
    [
      'The first time, with the compiler fetched from this machine',
      await secondsToLine(page, wrong),
    ],
  ];
  await page.reload();
  await page.getByRole('button', { name: 'My code' }).waitFor();
  rows.push(['After a reload, with the compiler cached', await secondsToLine(page, wrong)]);
  rows.push(['After an edit', await secondsToLine(page, `${wrong}\n// edited`)]);
  return table(['Find a failing input, in C++', 'Click to the line'], rows);
}
