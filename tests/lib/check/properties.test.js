// What holds for any output.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkOutput, isAccepted } from '../../../lib/check/check';
import { word } from '../../../catalogue';
import { verdicts as sentences } from '../../../lib/words/en/verdicts';
import { damaged, seeded } from '../../support/arbitraries';
import { engine, outputOf, read, solveAll } from '../../support/engine';
import { caseText, oneStep } from '../../support/inputs';

function solved({ id, separator }) {
  const sample = caseText(`${id}/sample.in`);
  const input = read(sample + separator + sample, id);
  expect(input.summary.fault).toBeUndefined();
  const answers = solveAll(input);
  const routes = answers.map(({ moves }) => moves);
  return { answers, check: (text) => checkOutput(input, [{ firstCase: 0, routes, text }]) };
}

describe.each(engine.puzzleKinds().map(({ judge }) => [judge.id, judge]))('%s', (_, judge) => {
  test('right answers are accepted, however their lines end', () => {
    const { answers, check } = solved(judge);
    const lineEnds = fc.infiniteStream(fc.constantFrom('\n', '\r\n', ' \n', '\t\r\n', '\n\n'));
    const property = fc.property(lineEnds, (ends) => {
      const printed = outputOf(answers).replaceAll('\n', () => ends.next().value);
      expect(isAccepted(check(printed))).toBe(true);
    });
    fc.assert(property, seeded(30));
  });

  test('damaged output gets a verdict for each case, and is accepted only with the right words', () => {
    const { answers, check } = solved(judge);
    // A driver may print a table that LeetCode writes as a list in any way it likes.
    const partings = outputOf(answers).startsWith('[') ? /[\s[\],]+/ : /\s+/;
    const wordsOf = (text) => text.split(partings).filter(Boolean);
    const property = fc.property(damaged(fc.constant(outputOf(answers))), (printed) => {
      const checked = check(printed);
      expect(checked.verdicts).toHaveLength(answers.length);
      for (const message of [...checked.verdicts.flatMap((v) => v.cause ?? []), ...checked.notes]) {
        expect(word(sentences, message)).not.toMatch(/undefined|NaN/);
      }
      if (isAccepted(checked) && !judge.routeLetters) {
        expect(wordsOf(printed)).toEqual(wordsOf(outputOf(answers)));
      }
    });
    fc.assert(property, seeded(200));
  });
});

// Work that grows with the square of these would take hours.
test.each([
  ['no line breaks', 'steps=1,'.repeat(2 ** 19)],
  ['"Case" and spaces', `Case${' '.repeat(2 ** 22)}x`],
  ['one long word', '答案'.repeat(2 ** 21) + '字'],
])('a long output of %s is checked', (_, text) => {
  const routes = Array(10_000).fill('L');
  const input = read(oneStep.repeat(routes.length));
  const { verdicts } = checkOutput(input, [{ firstCase: 0, routes, text }]);
  expect(verdicts.slice(0, 2)).toMatchObject([{ grade: 'wrong' }, { grade: 'missing' }]);
});
