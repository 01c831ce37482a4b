// The entry of every npm script. It uses Node alone, since it is what installs the packages.
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** An older Node fails inside some package, with a message that does not say why. */
function checkNode() {
  /** @type {string} such as `^20.19.0 || >=22.13.0` */
  const wanted = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
  const { node } = process.versions;
  const fits = [...wanted.matchAll(/(\^|>=)([\d.]+)/g)].some(
    ([, sign, oldest = '']) =>
      node.localeCompare(oldest, 'en', { numeric: true }) >= 0 &&
      (sign === '>=' || parseInt(node) === parseInt(oldest)),
  );
  if (!fits) throw new Error(`This needs Node ${wanted}, not ${node}. See https://nodejs.org/`);
}

function installPackages() {
  // npm writes its own copy of the lock file last, so that dates a finished install.
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  console.error('▸ Installing the npm packages');
  const npm = process.env['npm_execpath'];
  if (!npm) throw new Error('Run this through npm, as in `npm start`.');
  // A global install from a git URL hands its own settings down to this one.
  const here = ['--global=false', '--prefix=.'];
  const flags = [...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  const { status } = spawnSync(process.execPath, [npm, 'ci', ...flags], { stdio: 'inherit' });
  if (status !== 0) throw new Error('npm could not install the packages.');
}

const [name = '', ...args] = process.argv.slice(2);
try {
  checkNode();
  installPackages();
  const { tasks } = await import('./tasks.mjs');
  const task = tasks[name];
  if (!task) throw new Error(`There is no task "${name}".`);
  await task(args);
} catch (error) {
  console.error(`\n✖ ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
