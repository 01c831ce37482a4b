// What the command's reading and the page's Check cost on odd text.
import { min } from 'd3-array';
import { execa } from 'execa';
import { runnerImport } from 'vite';
import { JudgeInput, loadEngine } from '../../dist/node/index.js';
import { duration, megabytes, table } from './format.js';
import { manyCases, mostCases, oddInputs, oddOutputs } from './odd-texts.js';

const reportsUsage =
  "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";

async function solve(input, { timeout }) {
  const args = ['--import', reportsUsage, 'dist/node/statewave.js', 'solve'];
  const run = await execa(process.execPath, args, {
    input,
    reject: false,
    timeout: timeout * 1000,
  });
  if (run.exitCode !== 0 && run.exitCode !== 2) throw new Error(run.shortMessage);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr.split('\n').at(-1));
  return { ms: (userCPUTime + systemCPUTime) / 1000, bytes: maxRSS * 1024, status: run.exitCode };
}

export async function readingTable(options) {
  const rows = [];
  for (const [name, make] of Object.entries(oddInputs)) {
    const input = make();
    const runs = [];
    while (runs.length < options.slowRounds) runs.push(await solve(input, options));
    const peak = Math.max(...runs.map(({ bytes }) => bytes));
    rows.push([name, duration(min(runs, ({ ms }) => ms)), megabytes(peak), runs[0].status]);
  }
  return table(['`statewave solve` on 16 MB of', 'Processor time', 'Peak memory', 'Status'], rows);
}

export async function checkingTable({ slowRounds }) {
  const { checkOutput } = (await runnerImport('./lib/check/check.ts')).module;
  const input = new JudgeInput(await loadEngine(), manyCases);
  const routes = Array(mostCases).fill('L');
  function check(text) {
    const before = process.cpuUsage();
    checkOutput(input, [{ firstCase: 0, routes, text }]);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  }
  const rows = Object.entries(oddOutputs).map(([name, make]) => [
    name,
    duration(min(Array(slowRounds).fill(make()), check)),
  ]);
  input.delete();
  return table(['Check of 10,000 cases against', 'Processor time'], rows);
}
