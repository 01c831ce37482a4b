// Every case in tests/cases, and in the folder that STATEWAVE_CASES names, through WebAssembly.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wordFault } from '../catalogue';
import { en } from '../lib/words/en';
import { engine, outputOf, owned, read, solveAll } from './support/engine';
import { casePath } from './support/inputs';

const ownRoot = casePath('');
const puzzles = engine.puzzleKinds().map(({ judge }) => judge.id);
/** Where the judge takes any shortest route, the letters that it writes one in. */
const routeLines = { labyrinth: /^[URDL]+$/gm, eight: /^[urdl]+$/gm };

const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const linesOf = (text) => text.trimEnd().split(/\r?\n/);
const puzzleOf = (file) => file.slice(0, file.indexOf('-'));

/** The cases of a folder, less those that tests/cases has too, byte for byte. */
function casesIn(root, folder) {
  const files = existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [];
  const load = (from, file) =>
    ['.in', '.out', '.layers'].map((end) => textOf(join(from, folder, file.replace(/\.in$/, end))));
  return files
    .filter((file) => file.endsWith('.in'))
    .map((file) => ({ file, texts: load(root, file), own: load(ownRoot, file) }))
    .filter(({ texts, own }) => root === ownRoot || texts.some((text, at) => text !== own[at]))
    .map(({ file, texts: [text, output, layers] }) => ({ file, text, output, layers }));
}

function expectRouteToGoal(input, index, moves) {
  const puzzle = owned(input.puzzle(index));
  expect(puzzle.cellsAlong(moves)).toHaveLength(moves.length + 1);
  expect(puzzle.along(moves, moves.length, 1)[0].goal).toBe(true);
}

/** The puzzle is not named to the reader, which must detect it. */
function expectAnswers(puzzle, { text, output, layers }) {
  const input = read(text);
  expect(input.summary.puzzle).toBe(puzzle);
  expect(input.summary.fault).toBeUndefined();
  const answers = solveAll(input);
  const routeLine = routeLines[input.summary.puzzle];
  const comparable = (text) =>
    routeLine ? text.replace(routeLine, (route) => `${route.length} moves`) : text;
  const expected = output.replaceAll('\r', '').replace(/\n?$/, '\n');
  expect(comparable(outputOf(answers))).toBe(comparable(expected));
  if (layers) expect(answers.map((answer) => answer.layers.join(' '))).toEqual(linesOf(layers));
  answers.forEach(({ moves }, index) => {
    if (moves !== undefined) expectRouteToGoal(input, index, moves);
  });
}

/** The table's causes are terser than the catalogue's, which must use all their words. */
function expectRefusal(text, puzzle, line, cause) {
  const wordsOf = (sentence) => sentence.match(/\w+/g).filter((word) => word !== 'a');
  for (const named of [puzzle, undefined]) {
    const { fault, puzzle: assumed } = read(text, named).summary;
    expect(assumed).toBe(puzzle);
    expect(fault.position.line).toBe(line);
    expect(wordsOf(wordFault(en, fault.cause))).toEqual(expect.arrayContaining(wordsOf(cause)));
  }
}

function testFolder(root, name) {
  for (const puzzle of puzzles) {
    for (const each of casesIn(root, puzzle)) {
      test(`${name}/${puzzle}/${each.file}`, () => expectAnswers(puzzle, each));
    }
  }
  const known = ({ file }) => puzzles.includes(puzzleOf(file));
  for (const each of casesIn(root, 'as-pasted').filter(known)) {
    test(`${name}/as-pasted/${each.file}`, () => expectAnswers(puzzleOf(each.file), each));
  }
  const table = linesOf(textOf(join(root, 'refused', 'expected.tsv')) ?? '');
  for (const { file, text } of casesIn(root, 'refused').filter(known)) {
    test(`${name}/refused/${file}`, () => {
      const [, line, cause] = table.find((row) => row.startsWith(`${file}\t`)).split('\t');
      expectRefusal(text, puzzleOf(file), Number(line), cause);
    });
  }
}

test.each(puzzles)('%s has a sample', (puzzle) => {
  expect(casesIn(ownRoot, puzzle).map(({ file }) => file)).toContain('sample.in');
});

testFolder(ownRoot, 'cases');

const moreCases = process.env.STATEWAVE_CASES;
if (moreCases) {
  if (!existsSync(moreCases)) throw new Error(`STATEWAVE_CASES names no folder: ${moreCases}`);
  testFolder(moreCases, 'STATEWAVE_CASES');
}
