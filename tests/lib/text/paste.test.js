// No text that could be a case is passed over without a word.
import { describe, expect, test } from 'vitest';
import { wordFault } from '../../../catalogue';
import { en } from '../../../catalogue/en';
import { outputOf, read, solveAll } from '../../support/engine';
import { oneStep } from '../../support/inputs';

const twoSteps = '1 5\n@.123\n';
const commented = (mark, text) => text.replace(/^(?=.)/gm, mark);

/** The answers, then each fault or note with its line. Wording it proves that the catalogue can. */
function outcome(paste, puzzle) {
  const input = read(paste, puzzle);
  const { fault = [], passedOver } = input.summary;
  const said = [fault, passedOver]
    .flat()
    .map(({ cause, position }) => wordFault(en, cause) && `${cause.code} at ${position?.line}`);
  return [...outputOf(solveAll(input)).split('\n'), ...said].filter(Boolean).join(', ');
}

describe('a case is read', () => {
  test.each([
    'Output\n1\n',
    'Sample Output\n1\n\n',
    'Answer\n1\nCase 2:\n',
    'Test #2\n',
    'Test #2\nTime: 15 ms\n',
    'Test case 2\n',
    '第 2 组\n',
    '# note\n',
    'Note\nthis one is longer\n',
    '# a longer one\n',
    '#再长一点\n',
    '// longer\n',
  ])('after %j', (between) => {
    expect(outcome(oneStep + between + twoSteps)).toBe('1, 2');
  });

  test.each(['Case 1\n', 'My first try:\n', '我的数据\n'])('before a title, under %j', (lead) => {
    expect(outcome(`${lead}${oneStep}Input\n${twoSteps}`)).toBe('1, 2');
  });

  test.each([
    commented('// ', `the short one\n${oneStep}\nInput:\n${twoSteps}Output: 2\n`),
    commented('\t///', oneStep + twoSteps),
    commented('# ', `${oneStep}longer\n${twoSteps}`),
    commented('> > ', oneStep + twoSteps),
    `/*\n${oneStep}*/\n/* 1 5\n@.123 */\n`,
    `"""\n${oneStep}${twoSteps}"""\n`,
    `1 4 // the header\n@123\n// Input: 1 5 @.123\n`,
  ])('out of the comments of %j', (paste) => {
    expect(outcome(paste)).toBe('1, 2');
  });

  test('out of comments, where its rows are letters', () => {
    expect(outcome(commented('// ', '2 3 9\n@a^\nbed\n'))).toBe('2');
  });

  test('where nothing else is input', () => {
    expect(outcome('Note\n1 2 3 4 0 6 7 5 8\n')).toBe('dr');
  });
});

test.each([
  ['damaged, after an output', `${oneStep}Output\n1\n1 5\n@.12\n`, '1, case-doubtful at 5'],
  ['of another puzzle', `${oneStep}Output\n1\n2 1 1\n2E\n..\n`, '1, case-doubtful at 5'],
  ['damaged, under a test', `${oneStep}Test #2\n1 5\n@.12\n`, '1, row-length at 5'],
  ['with no space in its header', `${oneStep}Test #2\n15\n@.123\n`, '1, not-a-number at 5'],
  ['damaged, in a comment', '// 1 5\n// @.12\n', 'row-length at 2'],
  ['half drawn', `${oneStep}Output\n1\n1 5\n..123\n`, '1, missing-mark at 5'],
  ['in a sentence', `${oneStep}# but not 1 5 @.123\n`, '1, case-quoted at 3'],
  ['in a statement', `题目描述\n例如\n${twoSteps}样例输入\n${oneStep}`, '1, case-quoted at 3'],
  ['under a hint', `Input\n${oneStep}Output\n1\nHint\n1 5\n..123\n`, '1, case-quoted at 7'],
  ['that a program echoed', `Input\n${oneStep}Output\n${oneStep}Answer\n1`, '1, case-quoted at 5'],
])('a case %s is reported', (_, paste, expected) => {
  expect(outcome(paste)).toBe(expected);
  expect(outcome(paste, 'snake')).toBe(expected);
});

test('a picture of the goal is no case', () => {
  expect(outcome('The goal is:\n1 2 3\n4 5 6\n7 8 x\nInput\n1 2 3 4 5 6 7 x 8\n')).toBe(
    'r, case-quoted at 2',
  );
});

test('a row of walls is no remark', () => {
  expect(outcome('1 5\n# @ 1 2 3 // the only row\n')).toBe('1');
  expect(outcome('3 4\n####\n#xx#\n#O.#\n', 'bloxorz')).toBe('unknown-mark at 3');
  expect(outcome(`${oneStep}# . . #\n`)).toBe('rows-too-many at 1');
});

test('answers are not taken for a case of another puzzle', () => {
  expect(outcome(`${oneStep}Output\n123\n456\n780\n`)).toBe('1');
});

test('an output ends where a case begins, and the next output belongs to that case', () => {
  const paste = `${oneStep}输出\n1\n\n# longer\n${twoSteps}输出\n2\n`;
  const { cases, outputs } = read(paste).summary;
  expect(cases.map(({ begin, end }) => `${paste.slice(begin, end)}\n`)).toEqual([
    oneStep,
    twoSteps,
  ]);
  expect(outputs).toMatchObject([
    { firstCase: 0, caseCount: 1, expected: '1' },
    { firstCase: 1, caseCount: 1, expected: '2' },
  ]);
});

test('the most cases may each have a report', () => {
  const report = (_, at) =>
    `Test: #${at}, time: 30 ms., memory: 0 KB\nInput #1\n${oneStep}Output 1\n1\nAnswer\n1\n`;
  const { summary } = read(Array.from({ length: 10_000 }, report).join(''));
  expect(summary).toMatchObject({ fault: undefined, passedOver: [], outputs: { length: 10_000 } });
});

test('too many titles are refused', () => {
  expect(outcome(oneStep + 'Note\n'.repeat(100_000))).toBe('1');
  expect(outcome(oneStep + 'Note\n'.repeat(100_001))).toBe('too-many-titles at undefined');
});

describe('slashes', () => {
  test.each([
    ['acwing-175', '1\n\n2 2\n\n//\n//\n', '2'],
    ['acwing-175', '1\n1 3\n\n/ //\n', '2'],
    ['acwing-175', '1 1 3 ///', '2'],
    ['acwing-175', '// the sample\n1\n2 2 // rows, columns\n//\n//\n', '2'],
    ['luogu-p1032', 'a//b c\na//b c\n', '1'],
    ['luogu-p1032', 'a b//c\na b\nb b//c\n', '2'],
    ['luogu-p1032', '//a c\n//a c\n', '1'],
    ['luogu-p1032', '// sample\nab c // start and goal\nab c\n', '1'],
  ])('are kept apart from remarks in %s: %j', (puzzle, paste, answer) => {
    expect(outcome(paste, puzzle)).toBe(answer);
  });

  test.each([
    ['1\n2 2\n\n//\n//\n', '2'],
    ['a//b c\na//b c\n', '1'],
    ['5 17//far\n', '4'],
    ['2 1//size\n1 2//link\n', '2, 1 2'],
  ])('tell the problem of %j', (paste, answer) => {
    expect(outcome(paste)).toBe(answer);
  });
});

test.each([
  ['abcd xyz\n\nabc xu\nud y\ny yz', '3'],
  ['abcd xyz\nabc xu\n\nud y\n\ny yz', '3'],
  ['abcd xyz\n\n\nabc xu\n\n\nud y\n\n\ny yz', '3'],
  ['a b\na b\n\n\na c\na b\nb c', '1, 2'],
])('only a wide gap ends the rules of %j', (paste, answers) => {
  expect(outcome(paste, 'luogu-p1032')).toBe(answers);
});

describe("a value under another's name", () => {
  test.each([
    'endWord = "cog", beginWord = "hit", wordList = ["hot","cog"]',
    'beginWord = "hit", wordList = ["hot"], endWord = "hot"',
    'target = "0202", deadends = ["0201"]',
    'k = 1, grid = [[0,0]]',
    'entrance = [0,0], maze = [[".","."]]',
  ])('is refused in %s', (paste) => {
    expect(outcome(paste)).toBe('value-misplaced at 1');
  });

  test('is refused however it is declared, and any other name will do', () => {
    const ladder = (first) => outcome(`${first} = "a"\nb = "c"\nwords = ["c"]`, 'leetcode-127');
    expect(ladder('std::string end_word')).toBe('value-misplaced at 1');
    expect(ladder('start')).toBe('2');
  });
});
