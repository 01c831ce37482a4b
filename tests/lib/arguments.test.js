// Each argument of the engine does the natural thing, or throws an error that leaves it sound.
import { expect, test } from 'vitest';
import { CaseSearch } from '../../lib/case-search';
import { JudgeInput } from '../../lib/judge-input';
import { memoryBudget } from '../../lib/engine/limits';
import { signaturesOf } from '../../lib/engine/signatures';
import { engine, owned, read, solveAll } from '../support/engine';
import { snakeSample } from '../support/inputs';

const puzzle = () => owned(read(snakeSample).puzzle(0));
const search = (options) => owned(new engine.Search(puzzle(), options));

function finished(options) {
  const made = search(options);
  made.advance(Infinity);
  return made;
}

test('Infinity is as much as there is', () => {
  engine.setMemoryBudget(Infinity);
  const whole = finished();
  engine.setMemoryBudget(memoryBudget.defaultMb);
  expect(whole.route()).toBe('URRD');
  const states = whole.states(0, 4, undefined, 0, 1000);
  expect(states).toHaveLength(20);
  expect(whole.states(-Infinity, Infinity, null, 0, Infinity)).toEqual(states);
  expect(whole.states()).toEqual(states);
  expect(whole.states(0, 4, undefined, Infinity, 5)).toEqual([]);
  expect(
    puzzle()
      .along('URRD', 2, Infinity)
      .map(({ layer }) => layer),
  ).toEqual([2, 3, 4]);
});

test('part of a megabyte is not none', () => {
  engine.setMemoryBudget(0.9);
  const status = finished({ plain: true }).status();
  engine.setMemoryBudget(memoryBudget.defaultMb);
  expect(status).toBe('solved');
});

test.each([undefined, null, {}, { after: undefined }])(
  'the options %j are the usual',
  (options) => {
    expect(finished(options).route()).toBe('URRD');
  },
);

test.each(['UR', 'ur', new TextEncoder().encode('UR')])('%j is a route', (after) => {
  expect(finished({ after }).route()).toBe('RD');
});

function deleted() {
  const gone = read(snakeSample).puzzle(0);
  gone.delete();
  return gone;
}

test.each([
  [() => new engine.Search(null), TypeError, /^Search: puzzle must be .*Puzzle.*, but it is null/],
  [() => new engine.Search(deleted()), TypeError, /has not been deleted/],
  [() => new engine.Search(read(snakeSample)), TypeError, /but it is JudgeInput/],
  [() => search({ after: 'UL' }), RangeError, 'move 2 of options.after (L) is not allowed'],
  [() => search({ after: 'north' }), RangeError, 'options.after must be in the letters URDL'],
  [() => search({ plain: 1 }), TypeError, 'options.plain must be true or false'],
  [() => search('plain'), TypeError, 'options must be an object'],
  [() => search().advance(), TypeError, 'advance: work must be a number from 0 up'],
  [() => search().advance(NaN), TypeError, 'but it is NaN'],
  [() => search().advance(-1), RangeError, 'but it is -1'],
  [() => search().states(0, 1, { row: 0, col: 0 }), TypeError, 'cell must be a whole number'],
  [() => search().layerOf(3), TypeError, 'key must be a string'],
  [() => puzzle().answer('URRD'), TypeError, 'caseNumber must be a whole number'],
  [() => engine.setMemoryBudget('64'), TypeError, 'megabytes must be a number'],
  [() => new JudgeInput(engine, snakeSample, 'snak'), RangeError, /warehouse, snake.*"snak"/],
  [() => new JudgeInput(engine), TypeError, 'JudgeInput: text must be a string'],
  [() => engine.withMistake(puzzle(), { kind: 'slip', slip: 'rows-wrap' }), RangeError, 'no slip'],
  [() => engine.withMistake(puzzle(), { kind: 'slip' }), TypeError, 'mistake.slip must be given'],
  [() => engine.withMistake(puzzle(), { kind: 'typo' }), TypeError, 'a kind of mistake'],
  [
    () => owned(new CaseSearch(engine, read(snakeSample).puzzle(0))).run(NaN),
    TypeError,
    'milliseconds',
  ],
])('%s is refused', (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test('thousands of calls with nonsense leave the engine sound', () => {
  const { functions, methods } = signaturesOf(engine);
  const objects = { Search: finished(), Puzzle: puzzle(), Input: read(snakeSample).input };
  const calls = [
    ...Object.keys(functions).map(
      (name) =>
        (...args) =>
          /^[A-Z]/.test(name) ? new engine[name](...args) : engine[name](...args),
    ),
    ...Object.entries(objects).flatMap(([type, object]) =>
      Object.keys(methods[type]).map((name) => object[name].bind(object)),
    ),
  ];
  const values = [null, undefined, NaN, -1, 2 ** 40, 'U', {}, ...Object.values(objects)];
  const thrown = new Set();
  for (const call of calls) {
    for (const args of values.flatMap((first) => values.map((rest) => [first, rest, rest, rest]))) {
      try {
        call(...args)?.delete?.();
      } catch (error) {
        thrown.add(error.constructor);
      }
    }
  }
  expect(thrown).toEqual(new Set([TypeError, RangeError]));
  expect(solveAll(read(snakeSample)).map(({ output }) => output)).toEqual(['4', '6', '-1']);
});
