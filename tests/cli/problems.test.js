// Choosing among many problems, and any grid.
import { expect, test } from 'vitest';
import { engine } from '../support/engine';
import { statewave } from './command';

const solve = (input, ...options) => statewave(['solve', ...options], input);

test('list gives every problem, in columns or as JSON', async () => {
  const lines = (await statewave(['list', '--json'])).stdout.trimEnd().split('\n');
  const entries = lines.map((line) => JSON.parse(line));
  const ids = engine.puzzleKinds().map(({ judge }) => judge.id);
  expect(entries.map(({ id }) => id).sort()).toEqual(ids.sort());
  expect(entries).toContainEqual({
    id: 'poj-1915',
    title: 'Knight Moves',
    judge: 'POJ 1915',
    address: 'http://poj.org/problem?id=1915',
  });
  expect((await statewave(['list'])).stdout).toMatch(/^poj-1915 +Knight Moves +POJ 1915 +http/m);
});

test('a grid says what was guessed, apart from the output', async () => {
  const { stdout, stderr } = await solve('0 1 0\n0 0 0\n');
  expect(stdout).toBe('3\n');
  expect(stderr).toContain('wall 1; start at row 1, column 1; goal at row 2, column 3');
});

test.each([
  ['o~~\nooo\n~~x', ['--wall', '~', '--goal', 'x'], '4\n'],
  ['S#.\n#..\n..T', [], '-1\n'],
  ['S#.\n#..\n..T', ['--moves', '8'], '2\n'],
  ['S#.\n#.T', ['--moves', 'knight'], '1\n'],
  ['S#.\n#..\n..T', ['--wall', ''], '4\n'],
  ['[[no, yes], [no, no]]', ['--wall', 'yes', '--goal', ''], '0 -1\n1 2\n'],
  ['a..b.T', ['--start', 'ab'], '2\n'],
  ['S57T', ['--cost', '0-9'], '13\n'],
  ['S257T', ['--cost', '1-3,7'], '11\n'],
  ['SB.bT', ['--key', 'a-c', '--door', 'A-C'], '-1\n'],
  ['S-T\n.b.', ['--wall', 'a-c'], '4\n'],
  ['aA.T', ['--key', 'a', '--door', 'A'], '3\n'],
  ['S%%T', ['--cracked', '%', '--breaks', '2'], '3\n'],
  ['[[0,-1],[0,0]]', ['--wall=-1', '--goal', ''], '0 -1\n1 2\n'],
])('%j with %j prints %j', async (text, options, stdout) => {
  expect(await solve(text, '--puzzle', 'grid', ...options)).toMatchObject({ exitCode: 0, stdout });
});

test('--json has the cost, and a route from any start', async () => {
  const { stdout } = await solve('a..b.T', '--start', 'ab', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ puzzle: 'grid', steps: 2, cost: 2, moves: '1:RR' });
});

test.each([
  ['0 1\n0 0', ['--start', '1,1'], 'not coordinates'],
  ['S#T', ['--wall', '#', '--start', '#'], 'two roles'],
  ['S#T', ['--breaks', '1'], '--breaks needs --cracked'],
  ['S.xT', ['--cost', 'x'], 'single digits'],
  ['SabcdefghijT', ['--key', 'a-j'], 'more than 9 keys'],
  ['S.T', ['--goal', 'E'], 'no mark for --goal'],
  ['1 2\nAB', ['--puzzle', 'labyrinth', '--moves', '8'], 'need --puzzle grid'],
  ['1 2 2 S. #E', [], /fits poj-2251 and ybt-1256, whose outputs differ/],
  ['2 3\nS.#\n.?T', [], /read as ybt-1254[^]*--puzzle grid/],
  ['hello', [], 'statewave list'],
])('%j with %j is refused', async (text, options, told) => {
  const { exitCode, stdout, stderr } = await solve(text, ...options);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(told);
});

test('a text that fits several problems with one output is answered', async () => {
  expect(await solve('2 2\nS.\n#T')).toMatchObject({ exitCode: 0, stdout: '2\n' });
});

test.each([
  ['ybt-1254', '1 3\nS#T', 'has no way'],
  ['acwing-1076', '0', '<stdin>:1:'],
])('%s prints nothing for %j, and says why', async (id, text, told) => {
  const { exitCode, stdout, stderr } = await solve(text, '--puzzle', id);
  expect([exitCode, stdout]).toEqual([0, '']);
  expect(stderr).toContain(told);
});

test.each([
  ['grid = [[0,0]], k = 1\ngrid = [[0,1]], k = 1', '1\n1\n', /^<stdin>:2:.*last cell are 0/],
  ['grid = [[1,0]], k = 1', '1\n', /last cell are 0/],
  ['grid = [[0,0]], k = 3', '1\n', /at most the number of cells, 2/],
  ['deadends = ["0001"], target = "0001"', '-1\n', /target is no dead end/],
  ['grid = ["@.a"]', '2\n', /one key and one lock/],
  ['grid = [[0,1,0]], k = 3', '2\n', /^$/],
])('%j is answered, with a word if its statement rules it out', async (text, stdout, told) => {
  const result = await solve(text);
  expect(result).toMatchObject({ exitCode: 0, stdout });
  expect(result.stderr).toMatch(told);
});
