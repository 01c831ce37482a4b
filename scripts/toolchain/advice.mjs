// Tells the user what is missing, and how their own system installs it.
import { findPrograms } from './programs.mjs';
import { system } from './system.mjs';

/** @import { Lack } from './provide.mjs' */

/** The commands that install some packages, by package manager. */
const installers = /** @satisfies {Record<string, (names: string[]) => string[]>} */ ({
  'apt-get': (names) => [`sudo apt-get install ${names.join(' ')}`],
  dnf: (names) => [`sudo dnf install ${names.join(' ')}`],
  pacman: (names) => [`sudo pacman -S ${names.join(' ')}`],
  zypper: (names) => [`sudo zypper install ${names.join(' ')}`],
  'xcode-select': () => ['xcode-select --install'],
  brew: (names) => [`brew install ${names.join(' ')}`],
  winget: (names) => names.map((name) => `winget install --exact --id ${name}`),
});

/** @typedef {keyof typeof installers} Manager */
/** @typedef {Partial<Record<Manager, string>>} Packages */

/** @returns {Manager[]} best first */
function managers() {
  if (system.platform === 'win32') return ['winget'];
  if (system.platform === 'darwin') return ['xcode-select', 'brew'];
  const known = /** @type {const} */ (['apt-get', 'dnf', 'pacman', 'zypper']);
  return known.filter((name) => findPrograms([name]).length > 0);
}

/** @param {Lack} lack */
const managerFor = ({ tool }) => managers().find((manager) => tool.packages[manager]);

/** @param {Lack} lack */
function describe(lack) {
  const { tool, faults, neededBy } = lack;
  return [
    `  - ${tool.name}${neededBy ? `, for ${neededBy.name}` : ''}`,
    ...faults.map((fault) => `      ${fault}`),
    ...(managerFor(lack) ? [] : [`      Install it, with ${tool.programs[0]} on the PATH.`]),
    ...(tool.variable ? [`      ${tool.variable} can name one that is not on the PATH.`] : []),
  ];
}

/** @param {Lack[]} lacks */
export function commandsToInstall(lacks) {
  return managers().flatMap((manager) => {
    const served = lacks.filter((lack) => managerFor(lack) === manager);
    const names = served.flatMap(({ tool }) => tool.packages[manager] ?? []);
    return names.length > 0 ? installers[manager](names) : [];
  });
}

/** @param {Lack[]} lacks */
export function adviseOn(lacks) {
  const commands = commandsToInstall(lacks);
  return [
    'Missing:',
    ...lacks.flatMap(describe),
    ...(commands.length > 0 ? ['Run this, then try again in a new terminal:'] : []),
    ...commands.map((command) => `  ${command}`),
  ].join('\n');
}
