import { describe, expect, test } from 'vitest';
import { read } from '../support/engine';
import { badHeight, oneStep, sixteenMegabytes } from '../support/inputs';

describe('places count in the text as it was pasted', () => {
  test.each([
    ['plain text', badHeight, 3, 2],
    ['CRLF', badHeight.replaceAll('\n', '\r\n'), 3, 2],
    ['bare CRs', badHeight.replaceAll('\n', '\r'), 3, 2],
    ['a byte-order mark and a Chinese title', `\ufeff样例输入\n\n${badHeight}`, 5, 2],
    ['an ellipsis', '4 1 1\n2…\n…5\n….\n…E', 3, 2],
    ['characters of two code units', '3 1 1\n𝟐𝟐5\n...\n..E', 2, 3],
    ['a fence and an indent', `\`\`\`\n${badHeight.replace('.5.', '\t. 5 .')}\`\`\``, 4, 4],
  ])('after %s', (_, text, line, column) => {
    expect(read(text).summary.fault.position).toMatchObject({
      line,
      column,
      offset: text.indexOf('5'),
    });
  });

  test('for the cases too', () => {
    const text = '\ufeff输入\r\n1 7\r\n…@123\r\n\r\n１ ４ @123 ';
    const cases = read(text).summary.cases.map(({ begin, end }) => text.slice(begin, end));
    expect(cases).toEqual(['1 7\r\n…@123', '１ ４ @123']);
  });
});

test('a named puzzle overrides detection', () => {
  expect(read(oneStep).summary).toMatchObject({ puzzle: 'snake', fault: undefined });
  expect(read(oneStep, 'warehouse').summary).toMatchObject({ puzzle: 'warehouse', cases: [] });
});

test('a board that breaks the rules can be drawn but not searched', () => {
  const input = read(`${oneStep}1 4\n123.\n`);
  expect(input.summary.cases).toHaveLength(1);
  expect(input.summary.fault.cause.code).toBe('missing-mark');
  expect(input.scene(1)).toMatchObject({ rows: 1, cols: 4 });
  expect(() => input.puzzle(1)).toThrow(RangeError);
});

test.each([
  ['Sample Input\n1 4 @123\n\n2 3\n1 2 3\n@ . .', ['1 4\n@123\n', '2 3\n123\n@..\n']],
  ['2 1 1 2E ..\n2 2 2 .E .3\n0 0 0', ['2 1 1\n2E\n..\n0 0 0\n', '2 2 2\n.E\n.3\n0 0 0\n']],
])('each case of %j makes a file of its own', (text, files) => {
  const input = read(text);
  expect(input.summary.cases.map((_, index) => input.file(index))).toEqual(files);
  expect(() => input.file(files.length)).toThrow(RangeError);
});

describe('input is refused as a whole', () => {
  const refusal = (code) => ({ cases: [], fault: { cause: { code } } });

  test.each(['', ' \n\ufeff\n', 'Sample Input\n'])('where there is none: %j', (text) => {
    expect(read(text).summary).toMatchObject(refusal('no-input'));
  });

  test('past 10,000 cases', () => {
    expect(read(oneStep.repeat(10_000)).summary.cases).toHaveLength(10_000);
    expect(read(oneStep.repeat(10_001)).summary).toMatchObject(refusal('too-many-cases'));
  });

  test('past 16 MB, counted in bytes', () => {
    const full = oneStep.padEnd(sixteenMegabytes, '\n');
    expect(read(full).summary.cases).toHaveLength(1);
    expect(read(`${full}\n`).summary).toMatchObject(refusal('too-large'));
    expect(read(`${full.slice(0, -1)}\u00a0`).summary).toMatchObject(refusal('too-large'));
  });
});

test('spans and faults count in characters, though marks take several bytes', () => {
  const grid = '🐭⬜⬛\n⬜⬜🧀';
  const { cases, fault } = read(`${grid}\n\n墙路路\n路路\n`, 'grid').summary;
  expect(cases).toEqual([{ begin: 0, end: grid.length }]);
  expect(fault.position).toMatchObject({ line: 5, column: 1 });
});

test('boards that are only named by their size count towards a limit', () => {
  const { fault, cases } = read('400 400 1 1\n'.repeat(700), 'luogu-p1443').summary;
  expect([fault.cause.code, cases]).toEqual(['too-many-cells', []]);
});

test('two remarks of one length are not taken for rows', () => {
  expect(read('1 4\n@123\n#todo\n#done\n').summary.fault).toBeUndefined();
});

test("a spreadsheet's empty cells are asked about, and its full ones read", () => {
  expect(read('S\t\t#\n#\t\tE\n').summary.fault.cause.code).toBe('empty-cells');
  expect(read('S\t.\t#\n#\t.\tE\n').summary.fault).toBeUndefined();
});
