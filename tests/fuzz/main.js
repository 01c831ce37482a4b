// npm run fuzz: feeds damaged cases to the C++ reader, built under the sanitisers.
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { execa } from 'execa';
import fc from 'fast-check';
import { damagedText } from '../support/arbitraries.js';

const driver = 'build/tests/tests/fuzz/fuzz_reader';
const failedText = 'build/fuzz-failure.in';
const textsPerRun = 1000;

const { seconds, seed } = new Command('npm run fuzz --')
  .option('--seconds <N>', 'how long to go on', Number, 60)
  .option('--seed <N>', 'the seed of the first run of texts', Number, Date.now() % 1e9)
  .parse()
  .opts();

const framed = (text) => `${Buffer.byteLength(text)}\n${text}`;

const deadline = Date.now() + seconds * 1000;
let runs = 0;
do {
  const texts = fc.sample(damagedText, { seed: seed + runs, numRuns: textsPerRun });
  const input = texts.map(framed).join('');
  const run = await execa(driver, { input, reject: false, timeout: 120_000 });
  if (run.failed) {
    writeFileSync(failedText, texts[run.stdout?.length] ?? '');
    console.error(run.stderr || run.shortMessage);
    console.error(`Found with --seed ${seed + runs}. The text is in ${failedText}.`);
    process.exit(1);
  }
  runs++;
} while (Date.now() < deadline);
console.log(`${runs * textsPerRun} texts passed, from --seed ${seed}.`);
