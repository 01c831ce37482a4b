// What each npm script needs, and what it does.
import { format, formatTools, lintQuickly, quickLintTools } from './lint.mjs';
import { addNotices } from './notices.mjs';
import { tidy, tidyTools } from './tidy.mjs';
import { chromium, firefox } from './toolchain/browser.mjs';
import {
  buildEngine,
  buildNativeBenchmark,
  buildNativeTests,
  engineTools,
  nativeTools,
  runNativeTests,
} from './toolchain/cmake.mjs';
import { run, say } from './toolchain/programs.mjs';
import { provide } from './toolchain/provide.mjs';

/** @import { Tool, Toolbox } from './toolchain/provide.mjs' */

/**
 * @typedef {object} Step
 * @property {Tool[]} [tools]
 * @property {(toolbox: Toolbox, args: string[]) => Promise<void>} run
 */

/** @typedef {(args: string[]) => Promise<void>} Task */

/**
 * Gets the tools of all the steps before it runs the first. The arguments go to the last.
 * @param {Step[]} steps
 * @returns {Task}
 */
const task =
  (...steps) =>
  async (args) => {
    const toolbox = await provide(steps.flatMap(({ tools = [] }) => tools));
    for (const step of steps) await step.run(toolbox, step === steps.at(-1) ? args : []);
  };

/**
 * @param {string[]} words
 * @returns {Step}
 */
const command = (...words) => ({ run: (_, args) => run([...words, ...args]) });

/** @type {Step} */
const engine = { tools: engineTools, run: buildEngine };

/** @type {Step} */
const bundles = {
  async run() {
    say('Bundling the page and the command');
    await run(['vite', 'build', '--logLevel=warn']);
    await run(['vite', 'build', '--logLevel=warn', '--mode=single-file']);
    await run(['vite', 'build', '--logLevel=warn', '--config=vite.node.config.ts']);
    addNotices();
  },
};

/** @type {Step} */
const packageTypes = {
  async run() {
    say("Writing the package's types");
    const options = ['--silent', '--no-check', '--no-banner', '--export-referenced-types=false'];
    await run(['dts-bundle-generator', ...options, '-o', 'dist/node/index.d.ts', 'api/index.ts']);
  },
};

const build = [engine, bundles, packageTypes];

/** @type {Step} */
const cppTests = {
  tools: nativeTools,
  async run(toolbox, args) {
    await buildNativeTests(toolbox);
    await runNativeTests(toolbox, args);
  },
};

const unitTests = command('vitest', 'run');

/** @type {Step} */
const browserTests = {
  tools: [chromium, firefox],
  run: (toolbox, args) =>
    run(['playwright', 'test', ...args], {
      STATEWAVE_BROWSER: toolbox.get(chromium).path,
      STATEWAVE_FIREFOX: toolbox.find(firefox)?.path,
    }),
};

const nativeBenchmark = { tools: nativeTools, run: buildNativeBenchmark };
const quickLinters = { tools: quickLintTools, run: lintQuickly };
const clangTidy = { tools: tidyTools, run: tidy };

/** @type {Record<string, Task>} */
export const tasks = {
  build: task(...build),
  // npm 10 runs this for `npm pack` even when told to ignore scripts.
  prepare: process.env['npm_config_ignore_scripts'] === 'true' ? task() : task(...build),
  start: task(engine, bundles, command(process.execPath, 'dist/node/statewave.js', 'serve')),
  dev: task(engine, command('vite')),
  // No one argument would suit all three runners.
  test: () => task(...build, cppTests, unitTests, browserTests)([]),
  'test:cpp': task(cppTests),
  'test:unit': task(...build, unitTests),
  'test:e2e': task(...build, browserTests),
  bench: task(...build, nativeBenchmark, command(process.execPath, 'tests/bench/main.js')),
  fuzz: task(
    { tools: nativeTools, run: buildNativeTests },
    command(process.execPath, 'tests/fuzz/main.js'),
  ),
  lint: task(quickLinters, clangTidy),
  'lint:quick': task(quickLinters),
  'lint:tidy': task(clangTidy),
  format: task({ tools: formatTools, run: format }),
  typecheck: task(engine, command('tsc')),
  docs: task(command(process.execPath, 'scripts/write-docs.mjs')),
};
