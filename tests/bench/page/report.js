// The page's figures, as paragraphs of Markdown.
import { say } from '../../../scripts/toolchain/programs.mjs';
import { callsTable } from './calls.js';
import { firstLoadTable } from './first-load.js';
import { largeBoardsTable } from './large-boards.js';
import { mapTable } from './map.js';
import { memoryTable } from './memory.js';
import { myCodeTable } from './my-code.js';
import { measureResponsiveness, responsivenessTable } from './responsiveness.js';
import { withBrowser } from './session.js';

export const pageReport = ({ slowRounds }) =>
  withBrowser(async (browser, visit) => {
    say('Timing the page');
    const runs = [];
    while (runs.length < slowRounds) {
      runs.push(await visit((page) => measureResponsiveness(browser, page)));
    }
    say('Timing the Map');
    const map = await mapTable(browser, visit, slowRounds);
    say("Timing the worker's calls");
    const calls = await callsTable(visit);
    say("Measuring the page's memory and size");
    return [
      `Chromium ${browser.version()}, headless.`,
      responsivenessTable(runs),
      await visit(largeBoardsTable),
      map,
      calls,
      await visit(myCodeTable),
      await visit(memoryTable),
      await visit((_, fetched) => firstLoadTable(fetched)),
    ];
  });
