import { describe, expect, test } from 'vitest';
import { wordComparison } from '../../catalogue/code';
import { en } from '../../catalogue/en';
import { isAccepted } from '../../lib/check/check';
import { JudgeInput } from '../../lib/judge-input';
import { casesAtFault, comparisonOf, Study } from '../../lib/trace/study';
import { Cases } from '../../lib/trial/cases';
import { hunt } from '../../lib/trial/hunt';
import { usualOrder } from '../../lib/trial/plan';
import { Program } from '../../lib/trial/program';
import { Referee } from '../../lib/trial/referee';
import { shrink } from '../../lib/trial/shrink';
import { code } from '../../lib/words/en/code';
import { engine } from '../support/engine';
import { cpp } from './cpp';
import { python } from './python';
import { signal, subjectOf } from './workshop';

const programs = [...cpp, ...python];
const wrongs = programs.flatMap(({ puzzle, source, slips = {} }) =>
  Object.entries(slips).map(([name, [right, wrong, kinds, sign]]) => ({
    name,
    puzzle,
    source: source.replace(right, wrong),
    kinds,
    sign,
  })),
);

function refereeFor(puzzle, subject) {
  const kind = engine.puzzleKinds().find(({ judge }) => judge.id === puzzle);
  const solution = { seconds: 60, signal, run: (input) => subject.run(input, 60) };
  return new Referee(new Cases(engine, kind), new Program(solution));
}

async function studied(subject, puzzle, text) {
  const study = new Study(engine, subject, text, new JudgeInput(engine, text, puzzle));
  const verdict = await study.judge();
  const [fault] = casesAtFault(verdict);
  const { trace, outcome } = await study.recordCase(fault ?? 0, fault !== undefined);
  const followed = await study.follow(trace, fault ?? 0);
  const comparison =
    followed && comparisonOf(followed, outcome, verdict.judged.check.verdicts[fault]);
  study.delete();
  return { verdict, fault, trace, followed, comparison };
}

test('there are twenty of each', () => {
  expect(Math.min(programs.length, wrongs.length)).toBeGreaterThanOrEqual(20);
});

describe('a right program is watched and never blamed', () => {
  test.for(programs)('$name', async ({ puzzle, source, isBackwards }) => {
    const subject = await subjectOf(source);
    const referee = refereeFor(puzzle, subject);
    const seen = [];
    for (let number = 0; number < 12; number++) {
      const made = await referee.make({
        seed: 7,
        number,
        flavour: 'mixed',
        side: 6 + (number % 4),
        mostStates: 3000,
        effort: 600_000,
      });
      if (!made) continue;
      const text = referee.cases.asInput([made]);
      const { verdict, fault, trace, comparison } = await studied(subject, puzzle, text);
      expect([isAccepted(verdict.judged.check), fault, verdict.outcome.overrun], text).toEqual([
        true,
        undefined,
        undefined,
      ]);
      // Were its printing at fault, its search would still not be.
      expect(
        comparison?.difference && wordComparison({ ...en, code }, comparison),
        text,
      ).toBeUndefined();
      if (trace.pushes > 1) seen.push(comparison.outcome);
    }
    const matched = seen.filter((outcome) =>
      (isBackwards ? /backwards/ : /agrees|tooLarge/).test(outcome),
    );
    expect(matched.length, seen.join()).toBeGreaterThan(0.7 * seen.length);
  });
});

describe('a wrong program is caught, and its line is pointed to', () => {
  test.for(wrongs)('$name', async ({ puzzle, source, kinds, sign }) => {
    const subject = await subjectOf(source);
    const referee = refereeFor(puzzle, subject);
    const { caught } = await hunt(referee, usualOrder(referee.cases.kind, {}));
    const text = referee.cases.asInput((await shrink(referee, caught)).failed.cases);
    const { comparison } = await studied(subject, puzzle, text);
    const { kind = 'none', line } = comparison.difference ?? {};
    const said = `${text}${wordComparison({ ...en, code }, comparison)}`;
    expect(kinds.split(' '), said).toContain(kind);
    if (sign) expect(source.split('\n')[line - 1], said).toContain(sign);
  });
});
