import { expect, test } from 'vitest';
import { diagnose } from '../../../lib/check/diagnose';
import { finish } from '../../../lib/work';
import { engine, read, solveAll } from '../../support/engine';
import { deadEnd, oneBridge } from '../../support/inputs';
import { checked } from './checked';

const nameOf = ({ kind, slip, omissions }) => slip || omissions[0]?.field || kind;

function diagnosed(text, printed, puzzle) {
  const { input, check } = checked(text, printed, puzzle);
  const found = finish(diagnose(engine, input, check));
  return found && { ...found, leads: found.leads.map(nameOf) };
}

test('right answers need no diagnosis', () => {
  expect(diagnosed(deadEnd + oneBridge, 'Impossible\n3\n')).toBeUndefined();
});

test('a mistake that gives every answer is a lead', () => {
  expect(diagnosed(deadEnd + oneBridge, '2\n3\n')).toEqual({
    leads: ['falls-on-exit'],
    trend: 'scant',
  });
});

test('one that would have spoilt a right answer is none', () => {
  expect(diagnosed(deadEnd + deadEnd, '2\nImpossible.\n')).toMatchObject({
    leads: [],
  });
});

test('an answer that no mistake gives has only a trend', () => {
  expect(diagnosed(oneBridge.repeat(3), '9\n5\n7\n')).toEqual({
    leads: [],
    trend: 'loses',
  });
});

test.each(['3.5', 'Segmentation fault'])('%s is not laid to the search', (printed) => {
  expect(diagnosed(oneBridge, printed)).toBeUndefined();
});

test('a mistake that finds no way does not explain a route that was printed', () => {
  // The first board defeats a key of the blank's cell alone, and so does the second.
  const boards = '1 2 3 4 8 5 7 6 x\n'.repeat(2);
  const [{ output }] = solveAll(read(boards));
  expect(diagnosed(boards, 'unsolvable\nunsolvable\n').leads).toContain('tiles');
  expect(diagnosed(boards, `unsolvable\n${output}\n`).leads).toEqual([]);
});

test.each(['eeswsE', 'ewewsseE'])('%s, with the fewest pushes, minimises those alone', (route) => {
  expect(diagnosed('3 4\nS...\n....\n..BT\n0 0', `Maze #1\n${route}\n`).leads).toEqual([
    'pushes-alone',
  ]);
});

test('an answer of 11 ignores the limit on steps', () => {
  expect(diagnosed(`a ${'a'.repeat(12)}\na aa\n`, '11').leads).toEqual(['limit-ignored']);
});

test('no way from a board that opens with its blank may be a lost zero', () => {
  expect(diagnosed('023184765', '-1', 'luogu-p1379').leads).toContain('zero-lost');
  expect(diagnosed('203184765', '-1', 'luogu-p1379').leads).not.toContain('zero-lost');
});
