// The catalogue against what C++ can say, which the type checker cannot see.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainFault } from '../../api';
import { wordFault } from '../../catalogue';
import { en } from '../../catalogue/en';
import { shared } from '../../lib/words/en';
import { command } from '../../lib/words/en/command';
import { examples } from '../../puzzles';
import { viewOf } from '../../puzzles/views';
import { engine, read } from '../support/engine';

function sourceOf(name) {
  const folder = new URL(`../../${name}/`, import.meta.url);
  return readdirSync(folder, { recursive: true })
    .filter((file) => /\.([ch]pp|tsx?)$/.test(file) && !file.startsWith('words'))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('\n');
}
const cpp = sourceOf('wasm');
const captured = (pattern, source = cpp) =>
  Array.from(source.matchAll(pattern), (match) => match.slice(1).filter(Boolean)).flat();
const kinds = engine.puzzleKinds();

const messages = [
  ...captured(/\b(?:message\(|Reason\{)\s*(?:[^";?]+\?\s*"([^"]+)"\s*:\s*)?"([^"]+)"/g),
  ...captured(/\bcode: '([^']+)'/g, sourceOf('lib/text')),
  ...captured(/'(link-(?:damaged|too-\w+))'/g, sourceOf('web')),
  ...['no-input', 'empty-cells', 'case-quoted', 'case-doubtful'],
];
const marks = [
  ...captured(/\b(?:only|find_one)\([^;"]*"([^"]+)"\)/g),
  ...kinds.flatMap(({ palette, extras }) => [...palette, ...extras].map(({ name }) => name)),
  ...kinds.flatMap((kind) => Object.keys(viewOf(kind, []).ownMarks ?? {})),
];
// Those of bounds tests are tried on every problem, so none lists them.
const slips = [
  ...captured(/\b(?:shuts_out|lets_in)<[^>]*>\("([^"]+)"/g),
  ...kinds.flatMap((kind) => kind.slips),
];
const fields = [
  'cell',
  ...examples.flatMap(({ text, problem }) => {
    const input = new engine.Input(text, problem, {});
    const puzzle = input.puzzle(0);
    const names = puzzle.fields().map(({ name }) => name);
    puzzle.delete();
    input.delete();
    return names;
  }),
];

test.each([
  ['messages', messages, { ...en.faults, ...en.classic, ...en.why.reasons }],
  ['refusals', captured(/\bRefusal\{\s*"([^"]+)"/g), en.refusals],
  ['ways', captured(/\bWay\{\s*(?:\.letter = )?(?:'.'|0),\s*(?:\.name = )?"([^"]+)"/g), en.ways],
  ['marks', marks, en.marks],
  ['slips', slips, en.slips],
  ['fields', fields, en.fields],
  ['fields to leave out', fields, en.omitted],
  ['oddities', kinds.map(({ oddity }) => oddity).filter(Boolean), command.stress.oddities],
])('the %s that have words are just those that there are', (_, codes, table) => {
  expect(Object.keys(table).sort()).toEqual([...new Set(codes)].sort());
});

test('no code is worded twice, as one wording would hide the other', () => {
  const puzzles = import.meta.glob('../../puzzles/*/words.ts', { import: 'en', eager: true });
  const codes = [shared, ...Object.values(puzzles)].flatMap((words) =>
    Object.entries(words)
      .filter(([, table]) => typeof table === 'object')
      .flatMap(([name, table]) => Object.keys(table).map((code) => `${name}.${code}`)),
  );
  expect(codes).toContain('refusals.door-locked');
  expect(codes.filter((code, at) => codes.indexOf(code) !== at)).toEqual([]);
});

test.each([
  [
    'snake',
    '1 4\n12@?',
    '“?” cannot stand in a row, where a cell is . (empty), # (wall), @ (apple) or 1–9',
  ],
  ['snake', '1 4\n12@\x1b', '“U+001B” cannot stand in a row'],
  ['snake', '1\0 \x004\0', 'not UTF-8'],
  ['snake', '1 3\n12@', 'the snake has 2 segments, the least is 3'],
  ['warehouse', '2 1 1\n25\n.E', '5 is not a crate height (2, 3 or 4)'],
  ['ybt-1256', '2\n2 2\nS.\n.E', 'the count says 2 cases, the input ends after 1'],
  ['leetcode-1091', 'grid = [[0,0]]', 'should be square, but has 1 row and 2 columns'],
  ['leetcode-1091', 'grid = 0', 'the list needs “[” here, not “0”'],
  ['leetcode-1926', 'maze = [["+","."]], entrance = [0,0]', 'the start is on a wall'],
  ['grid', 'S..\n...\n.T', 'this row has 2 cells, but the first has 3'],
  ['', 'Hello, world!', 'this is not the input of any problem that Statewave knows'],
])('words the fault in %j %j', (puzzle, text, sentence) => {
  expect(wordFault(en, read(text, puzzle).summary.fault.cause)).toContain(sentence);
});

test('a script is told a fault in English, or that it gave none', () => {
  expect(explainFault(read('1 2\nA.', 'labyrinth').summary.fault)).toBe('the board has no end (B)');
  const explainNothing = () => explainFault(read('1 2\nAB').summary.fault);
  expect(explainNothing).toThrow(TypeError);
  expect(explainNothing).toThrow(/^explainFault: fault must be a fault.* it is undefined\.$/);
});
