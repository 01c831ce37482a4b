import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { python } from '../programs/python';
import { scratchFolder, statewave } from './command';

const [{ source: right, puzzle }] = python;
const diagonal = right.replace('(0, -1), (-1, 0)', '$&, (1, 1)');
const maze = '4 5\n2 2\n2 4\n#####\n#.#.#\n#...#\n#####\n';

function trace(name, source, input, ...options) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, source, { mode: 0o755 });
  return statewave(['trace', '--input', '-', ...options, file], input);
}

test('a right program, saved on Windows, has no difference', async () => {
  const saved = `\ufeff${right.replaceAll('\n', '\r\n')}`;
  const { exitCode, stdout } = await trace('a.py', saved, maze, '--puzzle', puzzle, '--json');
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    0,
    { output: '4\n', pushes: 5, difference: null, outOfBounds: null },
  ]);
});

test('a wrong program has its line pointed to, in its own names', async () => {
  const { exitCode, stdout } = await trace('a.py', diagonal, maze, '--puzzle', puzzle);
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringContaining('Line 18 pushed y=2, x=2, d=1 from y=1, x=1, d=0.'),
  ]);
});

test('a program for an unknown problem is followed and not judged', async () => {
  const source =
    '#include <queue>\n#include <cstdio>\nint a[2];\nint main() { std::queue<int> q; int n; scanf("%d", &n);\nq.push(a[n]); }';
  const { exitCode, stdout } = await trace('a.cpp', source, '2 apples\n', '--json');
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    0,
    { pushes: 1, accepted: null, difference: null, outOfBounds: { line: 5, index: 2, size: 2 } },
  ]);
});

test.skipIf(process.platform === 'win32')(
  'a program in another language prints its own trace',
  async () => {
    const source =
      'console.error("@push 1 r=1 c=1\\n@pop 2 r=1 c=1\\n@push 3 r=2 c=1\\n@pop 2 r=2 c=1"); console.log(4);';
    const { stdout } = await trace(
      'a.mjs',
      `#!${process.execPath}\n${source}`,
      maze,
      '--puzzle',
      puzzle,
      '--json',
      '--',
    );
    expect(JSON.parse(stdout)).toMatchObject({ output: '4\n', pushes: 2, accepted: true });
  },
);

test('a source that does not compile is bad input, named by its line', async () => {
  const { exitCode, stderr } = await trace('a.py', 'x = 1\nif x\n', maze, '--puzzle', puzzle);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/a\.py:2: SyntaxError/)]);
});
