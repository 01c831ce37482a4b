// Runs `statewave stress` on real processes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, statewave } from '../command';

export const nodeFile = (name, ...args) => [
  process.execPath,
  fileURLToPath(new URL(name, import.meta.url)),
  ...args,
];
export const script = (source) => [process.execPath, '-e', source];

/** Unless the options say otherwise, no time-out happens, however busy the machine is. */
export function startStress(puzzle, command, ...options) {
  const out = join(scratchFolder(), 'failing.in');
  const usual = ['--puzzle', puzzle, '--out', out, '--time-limit', '150'];
  return { out, running: statewave(['stress', ...usual, ...options, '--', ...command]) };
}

export async function stress(...args) {
  const { out, running } = startStress(...args);
  const { exitCode, stdout, stderr } = await running;
  const saved = existsSync(out) ? readFileSync(out, 'utf8') : undefined;
  return { exitCode, stdout, stderr, out, saved };
}
