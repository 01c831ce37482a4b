// Output that is a list of names, a route with weights or deadlines, a listed table or a cost.
import { expect, test } from 'vitest';
import { checkOutput, isAccepted } from '../../../lib/check/check';
import { read, solveAll } from '../../support/engine';

/** Each case's verdict, and then the notes. A bar stands for a line break. */
function told(puzzle, text, output) {
  const input = read(text.replaceAll('|', '\n'), puzzle);
  const routes = solveAll(input).map(({ moves }) => moves);
  const check = checkOutput(input, [{ firstCase: 0, routes, text: output.replaceAll('|', '\n') }]);
  const verdicts = check.verdicts.map(({ grade, cause }) =>
    grade === 'right' ? grade : [grade, cause.code, ...cause.values].join(' ').trim(),
  );
  expect(isAccepted(check)).toBe(verdicts.every((verdict) => verdict === 'right'));
  return [...verdicts, ...check.notes.map(({ code }) => code)].join(', ');
}

const testOutputs = (puzzle, rows) =>
  test.each(rows)(`${puzzle}: %s with %s is %s`, (text, output, verdict) => {
    expect(told(puzzle, text, output)).toBe(verdict);
  });

testOutputs('poj-3414', [
  ['3 3 3', '1|FILL(1)', 'right'],
  ['3 3 3', '1|FILL(2)', 'right'],
  ['1 3 2', '2 FILL(2) POUR(2,1)', 'right'],
  ['1 3 2', '2|FILL(2)|POUR(2, 1)', 'form spacing'],
  ['1 3 2', '2|fill(2)|pour(2,1)', 'form capitals'],
  ['1 3 2', '2|POUR(2,1)|FILL(2)', 'wrong route-backwards'],
  ['1 3 2', '3|FILL(2)|POUR(2,1)', 'wrong list-miscounted 3 2'],
  ['1 3 2', '4|FILL(1)|POUR(1,2)|FILL(1)|POUR(1,2)', 'wrong too-many 4 2'],
  ['1 3 2', '2|FILL(2)|POUR(2,3)', 'wrong route-illegal 2 POUR(2,3)'],
  ['1 3 2', '2|FILL(2)|DROP(2)', 'wrong route-misses'],
  ['1 3 2', '2', 'wrong route-missing'],
  ['1 3 2', 'impossible', 'wrong way-missed'],
  ['2 4 3', 'Impossible', 'form capitals'],
  ['2 4 3', '0', 'wrong way-invented'],
]);

const square = '4 4|1 2|1 3|2 4|3 4';

testOutputs('cses-1667', [
  [square, '3|1 2 4', 'right'],
  [square, '3|1 3 4 ', 'right'],
  [square, '3|1|3|4', 'right'],
  [square, '3 1 3 4', 'right'],
  [`${square}|3 1|1 2|2 1|1 2`, '3|1 3 4|IMPOSSIBLE|2|1 2', 'right, right, right'],
  [square, '2|1 3 4', 'wrong list-miscounted 2 3'],
  [square, '3|4 3 1', 'wrong route-backwards'],
  [square, '2|1 4', 'wrong route-illegal 1 4'],
  [square, '3|1 9 4', 'wrong route-illegal 1 9'],
  [square, '2|3 4', 'wrong route-begins-elsewhere'],
  [square, '2|1 3', 'wrong route-misses'],
  [square, '5|1 2 1 3 4', 'wrong too-many 4 2'],
  [square, '3', 'wrong route-missing'],
  [square, 'IMPOSSIBLE', 'wrong way-missed'],
]);

const chased = '3 7|#######|M...A..|#######';
const onBorder = '3 3|A..|...|..M';

testOutputs('cses-1194', [
  [chased, 'YES|2|RR', 'right'],
  [chased, 'YES|4|LRRR', 'right, detour'],
  [chased, 'YES|6|LLRRRR', 'wrong route-illegal 2 L'],
  // The monster could have come to that cell in the meantime.
  [chased, 'YES|6|RLRLRR', 'wrong route-illegal 4 L'],
  [chased, 'YES|1|R', 'wrong route-misses'],
  [chased, 'YES|3|RR', 'wrong route-miscounted 3 2'],
  [chased, 'NO', 'wrong way-missed'],
  [onBorder, 'YES|0', 'right'],
  [onBorder, 'YES|0||', 'right'],
  [onBorder, 'YES|1|R', 'right, detour'],
  [onBorder, 'YES 1 R', 'right, run-together, detour'],
  [onBorder, 'YES|2|RR', 'wrong route-illegal 2 R'],
  ['1 2|A.', 'YES|2|RL', 'right, detour'],
  ['1 2|A.', 'YES|3|RLR', 'wrong route-too-long 3 2'],
  ['1 2|A.|1 2|A.|3 3|###|#A#|###', 'YES|1|R|YES|0||NO', 'right, right, right, detour'],
]);

const room = '3 4|S...|....|..BT|0 0';

testOutputs('poj-1475', [
  [room, 'Maze #1|sseE||', 'right'],
  [room, 'Maze #1|essE||', 'right'],
  [room, 'Maze #1|sesE', 'right'],
  [room, 'Maze #1|ssee', 'form capitals'],
  [room, 'Maze 1|sseE', 'form wording'],
  [room, 'Maze #2|sseE', 'form case-number 2 1'],
  [room, 'Maze #1|eeswsE', 'wrong too-many 6 4'],
  [room, 'Maze #1|sse', 'wrong route-misses'],
  [room, 'Maze #1|Impossible.', 'wrong way-missed'],
  ['3 4|.T..|SB..|#...|0 0', 'Maze #1|EseNenW', 'wrong route-dearer 3 1'],
  ['1 3|BST|0 0', 'Maze #1|Impossible', 'form full-stop-missing'],
]);

const [solved, twoWays] = ['1 2 3 4 5 6 7 8', '5 8 7 6 3 2 1 4'];

testOutputs('acwing-1107', [
  [solved, '0', 'right'],
  [solved, '0||', 'right'],
  [solved, '2|AA', 'wrong too-many 2 0'],
  [twoWays, '2|AB', 'right'],
  [twoWays, '2|BA', 'wrong route-not-first'],
  [twoWays, '4|AAAB', 'wrong too-many 4 2'],
  [twoWays, '2|AC', 'wrong route-misses'],
  [twoWays, '2', 'wrong route-missing'],
]);

const matrix = 'mat = [[0,1,1],[1,1,1]]';

testOutputs('leetcode-542', [
  [matrix, '[[0, 1, 2], [1, 2, 3]]', 'right'],
  [matrix, '0 1 2|1 2 3', 'right'],
  [matrix, '[[0,1,2],[1,2,4]]', 'wrong table-differs 2 3 4 3'],
  [matrix, '[[0,1],[2,1],[2,3]]', 'wrong table-rows 3 2'],
  [matrix, '[[0,1,2]]', 'wrong table-size 3 6'],
  ['mat = [[0,1]]|mat = [[0],[1]]', '[[0,1]]|[[0],[2]]', 'right, wrong table-differs 2 1 2 1'],
]);

testOutputs('leetcode-994', [
  ['grid = [[0]]|grid = [[1]]', '0|-1', 'right, right'],
  ['grid = [[0]]|grid = [[1]]', '-1|0', 'wrong answer-differs 0, wrong answer-differs -1'],
  ['grid = [[2,1,1]]', '3', 'wrong too-many 3 2'],
  ['grid = [[2,0,1]]', 'impossible', 'form wording'],
]);

const wires = '2|1 3|///|1 2|//';

testOutputs('acwing-175', [
  [wires, '2|NO SOLUTION', 'right, right'],
  [wires, '3|NO', 'wrong too-many 3 2, form wording'],
  [wires, 'NO SOLUTION|1', 'wrong way-missed, wrong way-invented'],
]);

testOutputs('leetcode-1368', [
  ['grid = [[1,1,1]]', '0', 'right'],
  ['grid = [[1,1,1]]', '2', 'wrong too-many 2 0'],
]);

const ladder = (word) => `beginWord = "a", endWord = "c", wordList = ["${word}"]`;

testOutputs('leetcode-127', [
  [ladder('c'), '1', 'wrong too-few 1 2'],
  [ladder('c'), '0', 'wrong way-missed'],
  [ladder('b'), '2', 'wrong way-invented'],
  [ladder('b'), '-1', 'form wording'],
]);

testOutputs('luogu-p1032', [
  ['a l|a b', 'NO ANSWER!', 'right'],
  ['a l|a b', 'NO ANSWER', 'form wording'],
  ['a l|a b', '11', 'wrong way-invented'],
]);
