// Every case in tests/cases, and in the folders that STATEWAVE_CASES names, through WebAssembly.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { wordFault } from '../catalogue';
import { en } from '../catalogue/en';
import { checkOutput } from '../lib/check/check';
import { stepsOf } from '../lib/engine/route';
import { engine, outputOf, owned, read, solveAll } from './support/engine';
import { casePath } from './support/inputs';

const ownRoot = casePath('');
const puzzles = engine.puzzleKinds().map(({ judge }) => judge.id);

const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const linesOf = (text) => text.trimEnd().split(/\r?\n/);
const puzzleOf = (file) => puzzles.find((id) => file.startsWith(`${id}-`));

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
  expect(puzzle.cellsAlong(moves)).toHaveLength(stepsOf(moves) + 1);
  expect(puzzle.along(moves, stepsOf(moves), 1)[0].goal).toBe(true);
}

/** Where the judge takes any shortest route, only the lengths can be compared. */
function comparable({ output, promise }, text) {
  if (output === 'letters') return text.replace(/^[URDL]+$/gim, (route) => `${route.length} moves`);
  return output === 'cells' && promise !== 'one-way' ? text.replace(/\d+/g, 'N') : text;
}

function expectDetected(puzzle, text) {
  const { summary } = read(text);
  expect(summary.fault).toBeUndefined();
  // Some formats differ in nothing but their limits, and the first seven win every tie.
  const isSure = read(text, puzzle).summary.kind.judge.hasPrecedence || puzzle === 'grid';
  expect([summary.puzzle, ...(isSure ? [] : summary.rivals)]).toContain(puzzle);
}

// These lack what tells their problem from others: monsters, a rotten orange, a second kind of
// arrow, or anything but a terminator.
const lacksHallmark = (puzzle, text) =>
  ({
    'cses-1194': /^[^M]*$/,
    'leetcode-994': /^[^2]*$/,
    'leetcode-1368': /^[^234]*$/,
    'poj-3278': /^0 0\s*$/,
  })[puzzle]?.test(text);

function expectAnswers(puzzle, { text, output, layers }) {
  if (!lacksHallmark(puzzle, text)) expectDetected(puzzle, text);
  const input = read(text, puzzle);
  const { judge } = input.summary.kind;
  const answers = solveAll(input);
  // A judge's own file may lack the blank line after the last case.
  const ending = outputOf(answers).endsWith('\n\n') ? '\n\n' : '\n';
  const expected =
    output &&
    output
      .replaceAll('\r', '')
      .replace(/\n{0,2}$/, (end) => (end.length < ending.length ? ending : end));
  expect(comparable(judge, outputOf(answers))).toBe(comparable(judge, expected));
  if (layers) expect(answers.map((answer) => answer.layers.join(' '))).toEqual(linesOf(layers));
  const routes = answers.map(({ moves }) => moves);
  routes.forEach((moves, index) => moves === undefined || expectRouteToGoal(input, index, moves));
  const { verdicts, notes } = checkOutput(input, [{ firstCase: 0, routes, text: output }]);
  expect([...verdicts.filter(({ grade }) => grade !== 'right'), ...notes]).toEqual([]);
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
  const known = ({ file }) => puzzleOf(file);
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

test.each(puzzles)("%s's sample is read under its titles, with its output", (puzzle) => {
  const { text, output } = casesIn(ownRoot, puzzle).find(({ file }) => file === 'sample.in');
  const { summary } = read(`Sample Input\n${text}\nSample Output\n${output}`);
  expect(summary).toMatchObject({ fault: undefined, passedOver: [] });
  expect([summary.puzzle, ...summary.rivals]).toContain(puzzle);
  expect(summary.outputs).toMatchObject([
    { caseCount: summary.cases.length, expected: output.trim() },
  ]);
});

testFolder(ownRoot, 'cases');

for (const folder of process.env.STATEWAVE_CASES?.split(delimiter) ?? []) {
  if (!existsSync(folder)) throw new Error(`STATEWAVE_CASES names no folder: ${folder}`);
  testFolder(folder, 'STATEWAVE_CASES');
}
