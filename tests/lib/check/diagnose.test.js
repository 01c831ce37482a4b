import { expect, test } from 'vitest';
import { diagnose } from '../../../lib/check/diagnose';
import { wastefulMistakes } from '../../../lib/check/waste';
import { finish } from '../../../lib/work';
import { engine, read, solveAll } from '../../support/engine';
import { deadEnd, oneBridge, warehouseSample } from '../../support/inputs';
import { checked } from './checked';

const nameOf = ({ kind, slip, omissions }) => slip || omissions[0]?.field || kind;

function diagnosed(text, printed) {
  const { input, check } = checked(text, printed);
  const found = finish(diagnose(engine, input, check));
  return (
    found && { ...found, leads: found.leads.map(nameOf), nearLeads: found.nearLeads.map(nameOf) }
  );
}

test('right answers need no diagnosis', () => {
  expect(diagnosed(deadEnd + oneBridge, 'Impossible\n3\n')).toBeUndefined();
});

test('a mistake that gives every answer is a lead', () => {
  expect(diagnosed(deadEnd + oneBridge, '2\n3\n')).toEqual({
    leads: ['falls-on-exit'],
    nearLeads: [],
    trend: 'scant',
  });
});

test('one that would have spoilt a right answer is only near', () => {
  expect(diagnosed(deadEnd + deadEnd, '2\nImpossible.\n')).toMatchObject({
    leads: [],
    nearLeads: ['falls-on-exit'],
  });
});

test('an answer that no mistake gives has only a trend', () => {
  expect(diagnosed(oneBridge.repeat(3), '9\n5\n7\n')).toEqual({
    leads: [],
    nearLeads: [],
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
  const { leads, nearLeads } = diagnosed(boards, `unsolvable\n${output}\n`);
  expect(leads).toEqual([]);
  expect(nearLeads).toContain('tiles');
});

test.each([
  ['a corridor', '1 4\nA..B\n', []],
  ['a small board with no way', deadEnd, ['no-visited']],
  [
    'an open room',
    `15 15\n${`A${'.'.repeat(223)}B`.replace(/.{15}/g, '$&\n')}`,
    ['no-visited', 'late-marking'],
  ],
  ['a case that is heavy anyway', warehouseSample, [], 100_000],
])('the mistakes that waste work on %s', (_, text, kinds, states = 225) => {
  const found = finish(wastefulMistakes(engine, read(text), states));
  expect(found.map(({ kind }) => kind)).toEqual(kinds);
});
