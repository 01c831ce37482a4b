// Titles, statements and reports around the input, by what is read from the whole paste.
import { describe, expect, test } from 'vitest';
import { outputOf, read, solveAll } from '../../support/engine';
import { caseText, oneStep, warehouseSample } from '../../support/inputs';

function understood(paste) {
  const input = read(paste);
  const { fault, outputs } = input.summary;
  const expected = outputs.map((output) => output.expected);
  return { fault, output: outputOf(solveAll(input)), expected };
}

const sample = { fault: undefined, output: '18\n', expected: ['18'] };

test.each([
  ['Sample Input', 'Sample Output'],
  ['SAMPLE INPUT:', 'SAMPLE OUTPUT:'],
  ['Sample Input 1', 'Sample Output 1'],
  ['Sample Input', 'Output for the Sample Input'],
  ['Input', 'Output'],
  ['Example\nInput:', 'Output:'],
  ['Examples\nInputCopy', 'OutputCopy'],
  ['input\nCopy', 'output\nCopy'],
  ['### Sample Input', '### Sample Output'],
  ['**Input**', '**Expected Output**'],
  ['样例输入', '样例输出'],
  ['输入样例：', '输出样例：'],
  ['【样例输入】', '【样例输出】'],
  ['输入输出样例\n输入 #1复制', '输出 #1复制'],
  ['样例输入 #1', '样例输出 #1'],
  ['範例輸入', '範例輸出'],
  ['範例輸入 #1', '範例輸出 #1'],
  ['輸入範例 1', '輸出範例 1'],
  ['樣例輸入', '樣例輸出'],
])('reads under the titles %j and %j', (input, output) => {
  expect(understood(`${input}\n${warehouseSample}${output}\n18\n`)).toEqual(sample);
});

test('reads titles and data that share one line', () => {
  const paste = `Sample Input ${warehouseSample.replaceAll('\n', ' ')} Sample Output 18`;
  expect(understood(paste)).toEqual(sample);
});

test.each(['```', '```text', '~~~'])('ignores the fence %s', (fence) => {
  const fenced = (text) => `${fence}\n${text}${fence.slice(0, 3)}\n`;
  expect(understood(fenced(warehouseSample))).toEqual({ ...sample, expected: [] });
  expect(understood(`Input\n${fenced(warehouseSample)}Output\n${fenced('18\n')}`)).toEqual(sample);
});

describe('a whole statement', () => {
  test.each([
    [
      'English',
      'The Warehouse\nTime Limit: 1000MS Memory Limit: 65536K\nDescription\nFind the way out.\n' +
        'Input\nThe input has several cases, and 0 0 0 ends it.\nOutput\nPrint the fewest steps.\n' +
        `Sample Input\n${warehouseSample}Sample Output\n18\nSource\nSome contest 2005\n`,
    ],
    [
      'simplified Chinese',
      '题目描述\n走出仓库。\n输入格式\n第一行 3 个整数。\n输出格式\n最少步数。\n输入输出样例\n' +
        `输入 #1\n${warehouseSample}输出 #1\n18\n说明/提示\nn 不超过 8。\n`,
    ],
    [
      'traditional Chinese',
      '內容\n走出倉庫。\n輸入說明\n第一行 3 個整數。\n輸出說明\n最少步數。\n' +
        `範例輸入 #1\n${warehouseSample}範例輸出 #1\n18\n提示\nn 不超過 8。\n`,
    ],
  ])('in %s gives its sample alone', (_, statement) => {
    expect(understood(statement)).toEqual(sample);
  });
});

test('gives each sample its own output', () => {
  const paste = `Input\n${oneStep}Output\n1\nInput\n${oneStep}${oneStep}Output\n1\n2\n`;
  expect(read(paste).summary.outputs).toMatchObject([
    { firstCase: 0, caseCount: 1, expected: '1' },
    { firstCase: 1, caseCount: 2, expected: '1\n2' },
  ]);
});

test("tells the jury's answer from the user's output in a Codeforces report", () => {
  const { fault, outputs } = read(caseText('as-pasted/snake-failed-test-report.in')).summary;
  expect(fault).toBeUndefined();
  expect(outputs).toEqual([{ firstCase: 0, caseCount: 1, expected: '6', actual: '-1' }]);
});
