// Finding and running programs.
import { delimiter } from 'node:path';
import { execa } from 'execa';
import which from 'which';

/**
 * @typedef {object} Program
 * @property {string} path
 * @property {string[]} [launcher] what must go before a command that runs it, however indirectly
 * @property {NodeJS.ProcessEnv} [env] what such a command needs in its environment
 */

/** @param {string} text */
export function say(text) {
  console.error(`▸ ${text}`);
}

/**
 * Runs a program in the terminal, without a shell, and throws if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function run([program = '', ...args], env = {}) {
  await execa(program, args, { stdio: 'inherit', env });
}

/**
 * What a program prints, or nothing if it fails.
 * @param {Program} program
 * @param {string[]} args
 * @param {string} [input]
 */
export async function ask({ path, launcher = [], env }, args, input = '') {
  const [first = path, ...rest] = [...launcher, path, ...args];
  const { failed, stdout } = await execa(first, rest, { env, input, reject: false });
  return failed ? undefined : stdout;
}

/**
 * Every program with one of the names, in the order of the names.
 * @param {string[]} names
 * @param {string[]} [folders] by default, the PATH's
 */
export function findPrograms(names, folders) {
  const path = folders?.join(delimiter);
  return names.flatMap((name) => which.sync(name, { path, all: true, nothrow: true }) ?? []);
}
