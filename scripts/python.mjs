// Ruff, for the Python that runs beside a user's program.
import { readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { filesMatching } from './cpp-files.mjs';

const ruff = new Workspace(
  { 'line-length': 100, lint: { select: ['E', 'F', 'B'] } },
  PositionEncoding.Utf16,
);
const pythonFiles = () => filesMatching(/\.py$/, ['lib']);

export function formatPython() {
  for (const file of pythonFiles()) writeFileSync(file, ruff.format(readFileSync(file, 'utf8')));
}

export function lintPython() {
  const faults = pythonFiles().flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    /** @type {import('@astral-sh/ruff-wasm-nodejs').Diagnostic[]} */
    const found = ruff.check(text);
    const lines = found.map(
      ({ start_location: { row }, message }) => `${file}:${String(row)}: ${message}`,
    );
    return ruff.format(text) === text ? lines : [...lines, `${file}: not formatted`];
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
