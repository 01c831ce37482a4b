import { describe, expect, test } from 'vitest';
import { wordEnding } from '../../catalogue/code';
import { readTrace, TraceReader } from '../../lib/trace/reader';
import { code } from '../../lib/words/en/code';
import { build, signal } from './workshop';

const raw = String.raw;
const inMain = (body, before = '') =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n${body}\n}`;

async function run(source, input = '', terms = {}) {
  const built = await build(source, source.includes('#include') ? 'cpp' : 'python');
  expect(built.remarks).toBeUndefined();
  return built.run(input, { seconds: 120, signal, ...terms });
}

describe('C++', () => {
  const moods = inMain(
    raw`int mood = 0; cin >> mood;
    if (mood == 1) cout << depth(300000);
    if (mood == 2) cout << grid[1][mood + 2];
    if (mood == 3) { vector<int> v(2); cout << v[mood] * 0; }
    if (mood == 4) for (volatile int i = 0;;) i = 1;
    if (mood == 5) for (;;) puts("again and again and again");
    if (mood == 6) for (vector<vector<char>> all;;) all.emplace_back(1 << 26, mood);
    if (mood == 7) { volatile int zero = 0; cout << 100 / zero; }`,
    'int grid[3][4]; int depth(int n) { volatile int here = n; return n ? depth(n - 1) + (here > 0) : 0; }',
  );

  test('recurses deeply', async () => {
    expect(await run(moods, '1')).toMatchObject({ ending: 'done', output: '300000' });
  });

  test('reports an index outside an array or a vector, and goes on', async () => {
    expect(await run(moods, '2')).toMatchObject({
      ending: 'done',
      overrun: { line: 7, index: 4, size: 4 },
    });
    expect((await run(moods, '3')).overrun).toEqual({ line: 8, index: 3, size: 2 });
  });

  test('is stopped when it loops, floods or takes too much memory, and then runs again', async () => {
    expect((await run(moods, '4', { seconds: 1 })).ending).toBe('time-out');
    expect((await run(moods, '5')).ending).toBe('flood');
    expect((await run(moods, '6')).lack).toEqual({ kind: 'memory' });
    expect((await run(moods, '7')).trap).toMatch(/zero/);
    expect((await run(moods, '0')).ending).toBe('done');
  });

  test('is told of a pop that it forgets, but not of one that comes late', async () => {
    const forgetful = inMain(
      raw`int popsAfter; cin >> popsAfter;
      queue<int> q; q.push(1);
      for (volatile int turn = 1; !q.empty(); turn = turn % 1000000 + 1) {
        grid[0] = q.front();
        if (turn == popsAfter) q.pop();
      }
      for (volatile int i = 0;;) i = 1;`,
      'int grid[1];',
    );
    const said = async (input) =>
      wordEnding(code, { outcome: await run(forgetful, input, { seconds: 2 }), seconds: 2 });
    expect(await said('0')).toBe(code.endings.stuck(8));
    expect(await said('200000')).toBe(code.endings.timeOut(2));
  });

  test('has its errors on their own lines, and names what cannot work', async () => {
    const { remarks, lack } = await build(inMain('int a = b;\nthrow 1;'));
    expect(remarks.map(({ line }) => line)).toEqual([5, 6]);
    expect(lack.kind).toBe('exceptions');
  });

  test('prints what it would under GCC on 64 bits', async () => {
    const source = inMain(
      raw`static int rounds;
      if (rounds++) return puts("again") * 0;
      int n; cin >> n;
      vector<int> none, v{3, 1, 2};
      string s = "abc";
      long long at = s.find("z"), last = none.size() - 1;
      long a = 4, b = 5;
      int zeros[n] = {0};
      int* own = malloc(4);
      Item items[2] = {{2}, {1}};
      sort(items, items + 2);
      sort(&v[0], &v[3]);
      printf("%lld %d %lld|%ld %d|%d %d|%*ld %%|%.1f %s|%d %d ", at, at == string::npos, last, v.size(), 7, a, b, 3, n, 0.5f, "x", zeros[n - 1], items[0].key);
      main();`,
      'struct Item { int key; bool operator<(Item& other) { return key < other.key; } };',
    );
    expect(await run(source, '6')).toMatchObject({
      output: '-1 1 -1|3 7|4 5|  6 %|0.5 x|0 1 again\n',
      overrun: undefined,
    });
  });

  test('is told that there are no files', async () => {
    expect((await build(inMain('ifstream fin("a.in"); int n; fin >> n;'))).lack).toEqual({
      kind: 'files',
    });
  });

  test('keeps what a LeetCode class prints out of its answer', async () => {
    const source =
      '#include <cstdio>\nclass Solution {\npublic:\n  int twice(int n) { printf("%d", n); puts(""); cout << n; return 2 * n; }\n};';
    expect((await run(source, 'n = 4')).output).toBe('8\n');
  });

  test('has a queue in an array named by a comment, and tells its cases apart', async () => {
    const source = inMain(
      `for (int n; cin >> n;) { int a = 0, b = 0; line[b++] = n;\ndo { int at = line[a++];\nif (at > 1) line[b++] = at / 2;\n} while (a - b); }`,
      'int line[99]; // @queue line[a]',
    );
    const reader = new TraceReader();
    await run(source, '8 2', { onTrace: (text) => reader.read(text) });
    expect(reader.end().searches.map(({ texts }) => texts.join())).toEqual([
      'line=8,line=4,line=2,line=1',
      'line=2,line=1',
    ]);
  });
});

describe('Python', () => {
  test('has a syntax error and a traceback on their lines', async () => {
    expect((await build('x = 1\nif x\n', 'python')).remarks[0].line).toBe(2);
    const { ending, remarks } = await run('def f(a):\n    return a[3]\n\nf([])');
    expect([ending, remarks.map(({ line }) => line), remarks[0].text]).toEqual([
      'crash',
      [2, 4],
      'IndexError: list index out of range',
    ]);
  });

  test('prints on its way out', async () => {
    expect((await run('import atexit\natexit.register(print, 1)')).output).toBe('1\n');
  });

  test('names a module that it lacks', async () => {
    expect((await run('import numpy')).lack).toEqual({ kind: 'module', name: 'numpy' });
  });

  test.for([
    'input()',
    'sys.stdin.readline()',
    'open(0).read()',
    'sys.stdin.buffer.read().decode()',
  ])('reads by %s', async (call) => {
    expect((await run(`import sys\nprint(int(${call}) + 1)`, '41\n')).output).toBe('42\n');
  });

  test('recurses deeply, in a thread', async () => {
    const source =
      'import sys, threading\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\nthreading.Thread(target=lambda: print(f(100000))).start()';
    expect((await run(source)).output).toBe('100000\n');
  });

  test('is stopped when it loops or takes too much memory, and then runs again', async () => {
    expect((await run('while True: pass', '', { seconds: 1 })).ending).toBe('time-out');
    expect((await run('x = [bytearray(10**8) for _ in range(20)]')).lack).toEqual({
      kind: 'memory',
    });
    expect((await run('print(1)')).output).toBe('1\n');
  });
});

describe('a trace that is printed by hand', () => {
  test('is read among other output, with any line ends', () => {
    const { searches, pushes } = readTrace(
      'debug\r\n@push 3 x=0 y=0\r\n@pop 5 x=0 y=0\r\n@push 8 x=0 y=1\r\n4\r\n@search\r\n@push 3 x=2 y=2',
    );
    expect([pushes, searches.map(({ parents }) => parents)]).toEqual([3, [[0, 0], [0]]]);
  });

  test('gives each push the last pop as its parent, in whatever order they are popped', () => {
    const [{ parents }] = readTrace(
      '@push 1 0\n@pop 2 0\n@push 3 1\n@push 3 2\n@push 3 3\n@pop 2 2\n@push 3 4',
    ).searches;
    expect(parents).toEqual([0, 0, 0, 0, 2]);
  });

  test('keeps two million pushes, and says that there were more', () => {
    const { pushes, isCut } = readTrace(`@push 1 0\n@pop 2 0\n${'@push 3 1\n'.repeat(2_000_000)}`);
    expect([pushes, isCut]).toEqual([2_000_000, true]);
  });

  test('is refused in a later version', () => {
    expect(readTrace('@statewave 2\n@push 1 0')).toMatchObject({ isTooNew: true, pushes: 0 });
  });
});
