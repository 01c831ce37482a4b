// Judges a copy of a tool by the version that it states.
import { ask } from './programs.mjs';

/** @import { Program } from './programs.mjs' */

/**
 * @param {(version: string) => boolean} willDo
 * @returns {(program: Program) => Promise<string | undefined>}
 */
const judge = (willDo) => async (program) => {
  // macOS and Windows put placeholders on the PATH, which fail when they are run.
  const answer = await ask(program, ['--version']);
  if (answer === undefined) return 'does not run';
  const version = /(?<![\w./-])\d+(\.\d+)+/.exec(answer)?.[0];
  return willDo(version ?? '') ? undefined : `is version ${version ?? 'unknown'}`;
};

export const anyVersion = judge(() => true);

/** @param {string} oldest */
export const atLeast = (oldest) =>
  judge((version) => version.localeCompare(oldest, 'en', { numeric: true }) >= 0);

/** @param {string} series such as `19`, which takes 19.1.7 too */
export const exactly = (series) => judge((version) => `${version}.`.startsWith(`${series}.`));
