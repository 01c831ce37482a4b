// npm run bench: Markdown on standard output, progress on standard error.
import { say } from '../../scripts/toolchain/programs.mjs';
import { largest } from './cases.js';
import { contenders } from './contenders.js';
import { coresTable } from './cores.js';
import { timeLimits } from './limits/report.js';
import { describeMachine } from './machine.js';
import { checkingTable, readingTable } from './odd-costs.js';
import { readOptions } from './options.js';
import { pageReport } from './page/report.js';
import { queryTable } from './queries.js';
import { race } from './solvers/race.js';
import { raceTable, scaling } from './solvers/report.js';

function section(title, ...parts) {
  console.log(`## ${title}\n\n${parts.filter(Boolean).join('\n\n')}\n`);
}

const options = readOptions();
section('Machine', describeMachine(options));

if (options.solvers && options.cases.length > 0) {
  const races = [];
  for (const testCase of options.cases) {
    say(`Racing on ${testCase.name}`);
    races.push(await race(testCase, [...contenders, ...options.peers], options));
  }
  section('Searches', raceTable(races), scaling(races));

  // A peer may fail; our own programs may not.
  const results = races.flatMap((each) => each.results);
  if (results.some(({ wrong, contender }) => wrong && contenders.includes(contender))) {
    process.exitCode = 1;
  }

  const searched = races.find(({ testCase }) => testCase === largest);
  if (searched && !searched.results[0].problem) {
    say('Timing queries');
    section(`Queries on \`${largest.name}\``, await queryTable(largest, options));
  }
}

if (options.limits && options.limitCases.length > 0) {
  const { parts, isWrong } = await timeLimits(options.limitCases, options);
  section('The largest legal cases', ...parts);
  if (isWrong) process.exitCode = 1;
}

if (options.text) {
  say('Reading and checking odd text');
  section('Odd text', await readingTable(options), await checkingTable(options));
}

if (options.cores) {
  say('Timing one core against two');
  section('Many heavy cases', await coresTable(options));
}

if (options.page) section('The page', ...(await pageReport(options)));
