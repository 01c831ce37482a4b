// The formatters and the quick linters, over the source and the tests alike.
import { filesMatching } from './cpp-files.mjs';
import { breachesIn, roots } from './folders.mjs';
import { formatPython, lintPython } from './python.mjs';
import { buildEngine, engineTools } from './toolchain/cmake.mjs';
import { run, say } from './toolchain/programs.mjs';
import { actionlint, clangFormat } from './toolchain/tools/linters.mjs';

/** @import { Toolbox } from './toolchain/provide.mjs' */

export const formatTools = [clangFormat];
export const quickLintTools = [clangFormat, actionlint, ...engineTools];

const cppFiles = () => filesMatching(/\.([ch]pp|h)$/, ['wasm', 'tests', 'lib']);

/** @param {Toolbox} toolbox */
export async function format(toolbox) {
  await run([toolbox.get(clangFormat).path, '-i', ...cppFiles()]);
  formatPython();
  await run(['prettier', '--write', '--log-level=warn', '.']);
}

/** @param {Toolbox} toolbox */
export async function lintQuickly(toolbox) {
  say('Checking the formatting');
  await run([toolbox.get(clangFormat).path, '--dry-run', '--Werror', ...cppFiles()]);
  await run(['prettier', '--check', '.']);
  say('Checking the order of the folders');
  const breaches = filesMatching(/\.([ch]pp|tsx?)$/, roots).flatMap((file) =>
    breachesIn(file.replaceAll('\\', '/')),
  );
  if (breaches.length > 0) throw new Error(breaches.join('\n'));
  say('Running Ruff');
  lintPython();
  say('Running Stylelint');
  await run(['stylelint', 'web/**/*.css']);
  say('Running actionlint');
  await run([toolbox.get(actionlint).path]);
  // ESLint reads the types that this generates.
  await buildEngine(toolbox);
  say('Running ESLint');
  await run(['eslint', '--max-warnings=0', '.']);
}
