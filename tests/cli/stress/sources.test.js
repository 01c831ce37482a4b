// A source file as the command, built with the tools of this machine.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { slownessOf } from '../../../cli/stress/running/languages';
import { scratchFolder, statewave } from '../command';

const lacks = (...tools) => !tools.some((tool) => which.sync(tool, { nothrow: true }));

/** One run of Eight, whose board is one line. */
function stressSource(name, source, { env, options = ['--time-limit', '150'] } = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), source);
  const usual = ['--puzzle', 'eight', '--runs', '1', '--out', 'failing.in'];
  return statewave(['stress', ...usual, ...options, name], '', { cwd, env });
}

const onJudge = (code) => `#include <stdio.h>\n#ifdef ONLINE_JUDGE\n${code}\n#endif\n`;
const greets = 'int main() { puts("built"); return 0; }';
const java = (name) => `class Helper {}
public class ${name} {
  public static void main(String[] args) {
    if (System.getProperty("ONLINE_JUDGE") != null) System.out.println("built");
  }
}`;

test.for([
  ['my solution.cpp', onJudge(greets), ['g++', 'clang++']],
  ['a.c', onJudge(greets), ['gcc', 'clang']],
  ['a.py', 'import os\nif "ONLINE_JUDGE" in os.environ: print("built")', ['python3', 'python']],
  ['1077.java', java('Main'), ['javac']],
])('%s is built as a judge builds it', async ([name, source, tools], { skip }) => {
  skip(lacks(...tools));
  const { exitCode, stdout } = await stressSource(name, source);
  expect(exitCode).toBe(1);
  expect(stdout).toContain('Your output:\nbuilt\n');
});

test.for([
  ['a.c', 'int main() {\n  return missing;\n}', /a\.c:2:.*missing/, ['gcc', 'clang']],
  ['a.py', 'print(1)\nif', /a\.py", line 2[^]*SyntaxError/, ['python3', 'python']],
])(
  "%s with an error shows its compiler's words",
  async ([name, source, error, tools], { skip }) => {
    skip(lacks(...tools));
    const { exitCode, stdout, stderr } = await stressSource(name, source);
    expect([exitCode, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(error);
  },
);

test("the command's own options may follow a source file", async () => {
  const { exitCode, stderr } = await statewave([
    'stress',
    'a.cpp',
    '--puzzle',
    'eight',
    '--runs',
    '0',
  ]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('whole number from 1');
});

test('a compiler that is missing is named', async () => {
  const { exitCode, stderr } = await stressSource('a.cpp', '', { env: { CXX: 'absent++' } });
  expect([exitCode, stderr]).toEqual([2, 'A C++ file needs absent++ on the PATH.\n']);
});

describe.skipIf(lacks('g++', 'clang++'))('C++', () => {
  test('that only an old judge accepts is built too', async () => {
    const old = onJudge(`#include <vector>\nusing namespace std;\nint size;
      int main() { size = 1; puts("built"); }`);
    expect((await stressSource('a.cpp', old)).stdout).toContain('Your output:\nbuilt\n');
  });

  test('may keep a large array on the stack', async () => {
    const large = onJudge('int main() { volatile char a[30000000]; a[0] = 0; puts("built"); }');
    expect((await stressSource('a.cpp', large)).stdout).toMatch(/^Wrong answer[^]*\nbuilt\n/);
  });

  test.skipIf(process.platform === 'win32')(
    "is not told a line of the sanitiser's own",
    async () => {
      const twice =
        'int main() {\n  int* volatile a = new int[9];\n  delete[] a;\n  delete[] a;\n}';
      expect((await stressSource('e.cpp', twice)).stdout).toContain(
        'stops at e.cpp:4 (double-free)',
      );
    },
  );

  test.skipIf(process.platform === 'win32')('that crashes is told its line', async () => {
    const crashes = onJudge(
      'int seen[4];\nint main() {\n  seen[getchar() << 22] = 1;\n  return seen[0];\n}',
    );
    const { stdout } = await stressSource('a.cpp', crashes);
    expect(stdout).toMatch(
      /^Crash[^]*stops at a\.cpp:5 \(index \d+ out of bounds.*\n {2}seen\[getchar/,
    );
  });
});

test.each([
  ['./a.out', 1],
  ['python3.11', 10],
  ['Python.EXE', 10],
  ['pypy3', 3],
  ['java', 3],
])("%s gets %i times the judge's limit", (command, times) => {
  expect(slownessOf(command)).toBe(times);
});
