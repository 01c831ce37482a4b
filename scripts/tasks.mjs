// What each npm script does.
import { format, lint } from './lint.mjs';
import { provideChromium, provideFirefox } from './toolchain/browser.mjs';
import {
  buildEngine,
  buildNativeBenchmark,
  buildNativeTests,
  runNativeTests,
} from './toolchain/cmake.mjs';
import { run, say } from './toolchain/programs.mjs';

async function bundle() {
  await buildEngine();
  say('Bundling the page and the command');
  await run(['vite', 'build', '--logLevel=warn']);
  await run(['vite', 'build', '--logLevel=warn', '--mode=single-file']);
  await run(['vite', 'build', '--logLevel=warn', '--config=vite.node.config.ts']);
}

async function build() {
  await bundle();
  say("Writing the package's types");
  const options = ['--silent', '--no-check', '--no-banner', '--export-referenced-types=false'];
  await run(['dts-bundle-generator', ...options, '-o', 'dist/node/index.d.ts', 'lib/index.ts']);
}

/** @param {string[]} args */
async function testCpp(args) {
  await buildNativeTests();
  await runNativeTests(args);
}

/** @param {string[]} args */
const vitest = (args) => run(['vitest', 'run', ...args]);

/** @param {string[]} args */
const playwright = async (args) =>
  run(['playwright', 'test', ...args], {
    STATEWAVE_BROWSER: await provideChromium(),
    STATEWAVE_FIREFOX: await provideFirefox(),
  });

/** @typedef {(args: string[]) => Promise<void>} Task */

/** @type {(task: Task) => Task} */
const afterBuild = (task) => async (args) => {
  await build();
  await task(args);
};

/** @type {Record<string, Task>} */
export const tasks = {
  build,
  // npm 10 runs this for `npm pack` even when told to ignore scripts.
  prepare: async () => (process.env['npm_config_ignore_scripts'] === 'true' ? undefined : build()),
  async start(args) {
    await bundle();
    await run([process.execPath, 'dist/node/statewave.js', 'serve', ...args]);
  },
  async dev(args) {
    await buildEngine();
    await run(['vite', ...args]);
  },
  test: afterBuild(async () => {
    await testCpp([]);
    await vitest([]);
    await playwright([]);
  }),
  'test:cpp': testCpp,
  'test:unit': afterBuild(vitest),
  'test:e2e': afterBuild(playwright),
  bench: afterBuild(async (args) => {
    await buildNativeBenchmark();
    await run([process.execPath, 'tests/bench/main.js', ...args]);
  }),
  lint,
  format,
  async typecheck() {
    await buildEngine();
    await run(['tsc']);
  },
};
