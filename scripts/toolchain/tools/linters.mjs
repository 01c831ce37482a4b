// The linters that npm does not have. Clang's are held to one version each, since their findings
// differ from one to the next.
import { condaForge, debian } from '../sources.mjs';
import { exactly } from '../versions.mjs';

/** @import { Tool } from '../provide.mjs' */

/** @type {Tool} */
export const clangFormat = {
  name: 'clang-format 19',
  programs: ['clang-format-19', 'clang-format'],
  fault: exactly('19'),
  sources: [debian, condaForge('clang-format=19')],
  packages: { 'apt-get': 'clang-format-19' },
};

/** @type {Tool} The first that skips the system's headers, where 19 spends most of its time. */
export const clangTidy = {
  name: 'clang-tidy 22',
  programs: ['clang-tidy-22', 'clang-tidy'],
  fault: exactly('22'),
  sources: [debian],
  packages: { 'apt-get': 'clang-tidy-22' },
};

/** @type {Tool} */
export const actionlint = {
  name: 'actionlint',
  programs: ['actionlint'],
  sources: [condaForge('actionlint')],
  packages: { pacman: 'actionlint', brew: 'actionlint', winget: 'rhysd.actionlint' },
};
