// Judges the output for one case, and names what is wrong with it.
import { stepsOf } from '../engine/route';
import { caseLabel, claimOf, labelledAs, type Claim } from './claim';
import { answerOf, countFault, finding, sortOfOutput, type Finding, type Solved } from './finding';
import { lettersFault, lettersIn, routeOfCells, routeOfNames } from './routes';
import { wordsOf } from './split';
import { tableFault } from './table';

export interface Verdict extends Finding {
  given: string | undefined;
  expected: string;
}

const right: Finding = { grade: 'right', cause: undefined };

const nonsense = (claim: Claim): Finding =>
  claim === 'not a count' ? finding('wrong', 'not-a-count') : finding('wrong', 'unreadable');

/** What stands above a route must agree with it. */
function preambleFault(given: string, route: string): Finding | undefined {
  const claim = claimOf(given.split('\n').slice(0, -1).join('\n'));
  if (claim === 'nothing' || claim === route.length) return undefined;
  return typeof claim === 'number'
    ? finding('wrong', 'route-miscounted', claim, route.length)
    : nonsense(claim);
}

/** For an output with no route in it. */
function claimFault(solved: Solved, given: string, expected: string): Finding | undefined {
  const { puzzle, judge, moves } = solved;
  const noWay = answerOf(solved, undefined);
  const wording = { noWay, counted: judge.output === 'count' ? answerOf(solved, '') : '' };
  const claim = given === noWay ? 'no way' : claimOf(given, wording);
  if (claim !== 'no way' && typeof claim !== 'number') return nonsense(claim);
  if (moves === undefined || expected === noWay) {
    return claim === 'no way' ? undefined : finding('wrong', 'way-invented');
  }
  if (claim === 'no way') return finding('wrong', given ? 'way-missed' : 'way-unprinted');
  const steps = stepsOf(moves);
  if (judge.output === 'count') {
    const count = Number(claimOf(expected, wording));
    // Only on a plain board is a count that is not the steps one of cells.
    const isPlain =
      puzzle.weights() === 'equal' && puzzle.ways().length > 0 && puzzle.deadlines().length === 0;
    if (count === steps && puzzle.weights() === 'equal') return countFault(claim, count);
    return countFault(claim, count, isPlain ? 'cell' : '');
  }
  if (judge.output === 'named')
    return countFault(claim, parseInt(expected), '') ?? finding('wrong', 'route-missing');
  const needsRoute = judge.output === 'cells' || steps > 0;
  return countFault(claim, steps) ?? (needsRoute ? finding('wrong', 'route-missing') : undefined);
}

/** For an answer that is a number and has no route behind it. */
function numberFault(given: string, expected: string): Finding | undefined {
  const [claim, right] = [claimOf(given), claimOf(expected)];
  if (claim !== 'no way' && typeof claim !== 'number') return nonsense(claim);
  if (typeof claim === 'number' && typeof right === 'number') return countFault(claim, right, '');
  return claim === right ? undefined : finding('wrong', 'answer-differs', expected);
}

function slipOfForm(given: string, expected: string): Finding {
  const unspaced = (text: string): string => wordsOf(text).join('');
  const labels = [given, expected].map((text) => caseLabel.exec(text)?.[1]);
  if (`${given}.` === expected) return finding('form', 'full-stop-missing');
  if (given === `${expected}.`) return finding('form', 'full-stop-extra');
  if (unspaced(given) === unspaced(expected)) return finding('form', 'spacing');
  if (given.toLowerCase() === expected.toLowerCase()) return finding('form', 'capitals');
  if (labels[0] && labels[1] && labels[0] !== labels[1]) {
    return finding('form', 'case-number', labels[0], labels[1]);
  }
  return finding('form', 'wording');
}

/** What is wrong with the answer, or else the route that it holds, if any. */
function examine(solved: Solved, given: string, expected: string): Finding | string | undefined {
  switch (sortOfOutput(solved)) {
    case 'table':
      return tableFault(given, expected) ?? right;
    case 'farthest':
      return numberFault(given, expected);
    case 'named':
      return routeOfNames(solved, given) ?? claimFault(solved, given, expected);
    case 'cells':
      return routeOfCells(solved, given, expected) ?? claimFault(solved, given, expected);
    case 'letters':
    case 'count': {
      const route = lettersIn(given, solved);
      if (route === undefined) return claimFault(solved, given, expected);
      return lettersFault(solved, route) ?? preambleFault(given, route) ?? route;
    }
  }
}

/** Nothing, unless the output is the very one that was expected. */
export const verbatim = (given: string | undefined, expected: string): Verdict | undefined =>
  given?.replace(/\n+$/, '') === expected ? { ...right, given, expected } : undefined;

export function judgeCase(solved: Solved, given: string | undefined): Verdict {
  const { moves = '' } = solved;
  let expected = answerOf(solved, solved.moves);
  if (given === undefined) return { ...finding('missing', 'missing'), given, expected };
  const same = verbatim(given, expected);
  if (same) return same;

  const route = examine(solved, labelledAs(expected, given), expected);
  if (typeof route === 'object') return { ...route, given, expected };
  // Where several routes are right, the output is held against its own.
  if (route !== undefined) expected = answerOf(solved, route);
  // A checker reads a list word by word, wherever its lines break.
  const asRead = (text: string): string =>
    solved.judge.output === 'named' ? wordsOf(text).join(' ') : text.replace(/\n+$/, '');
  if (asRead(given) !== asRead(expected))
    return { ...slipOfForm(given, expected), given, expected };
  const cause = route ? countFault(stepsOf(route), stepsOf(moves))?.cause : undefined;
  return { grade: 'right', cause, given, expected };
}
