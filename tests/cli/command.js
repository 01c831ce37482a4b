// Runs the built command, as its users do.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

const script = fileURLToPath(new URL('../../dist/node/statewave.js', import.meta.url));

export const statewave = (args, input = '', options = {}) =>
  execa(process.execPath, [script, ...args], {
    input,
    reject: false,
    stripFinalNewline: false,
    ...options,
  });

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'statewave-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
