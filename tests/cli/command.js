// Runs the built command, as its users do.
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const script = fileURLToPath(new URL('../../dist/node/statewave.js', import.meta.url));

export const statewave = (args, input = '') =>
  execa(process.execPath, [script, ...args], { input, reject: false, stripFinalNewline: false });
