// Judges the output for one case, and names what is wrong with it.
import type { Judge, Message, Puzzle } from '../engine';
import { caseLabel, claimOf, type Claim } from './claim';
import { wordsOf } from './split';

export interface Verdict {
  /** "form" is the right answer, written in a way that the judge refuses. */
  grade: 'right' | 'form' | 'wrong' | 'missing';
  /** A right answer has one only where its route is longer than need be. */
  cause: Message | undefined;
  given: string | undefined;
  expected: string;
}

/** A case with its answer, by the right rules or by mistaken ones. */
export interface Solved {
  puzzle: Puzzle;
  judge: Judge;
  caseNumber: number;
  moves: string | undefined;
}

type Finding = Pick<Verdict, 'grade' | 'cause'>;

const finding = (
  grade: Verdict['grade'],
  code: string,
  ...values: (string | number)[]
): Finding => ({
  grade,
  cause: { code, values: values.map(String) },
});

const ownLetters = 'URDL';

/** The moves that an output ends in, if the judge asks for a route and it has one. */
function routeIn(output: string, { routeLetters }: Judge): string | undefined {
  const letters = routeLetters.toUpperCase();
  const last = (output.split('\n').at(-1) ?? '').replace(/\s/g, '').toUpperCase();
  if (!letters || !new RegExp(`^[${letters}]+$`).test(last)) return undefined;
  return last.replace(/./g, (letter) => ownLetters.charAt(letters.indexOf(letter)));
}

const nonsense = (claim: Claim): Finding =>
  claim === 'not a count' ? finding('wrong', 'not-a-count') : finding('wrong', 'unreadable');

function countFault(claimed: number, steps: number): Finding | undefined {
  if (claimed === steps) return undefined;
  return finding('wrong', claimed > steps ? 'too-many' : 'too-few', claimed, steps);
}

/** What stands above a route must agree with it. */
function preambleFault(given: string, route: string): Finding | undefined {
  const claim = claimOf(given.split('\n').slice(0, -1).join('\n'));
  if (claim === 'nothing' || claim === route.length) return undefined;
  return typeof claim === 'number'
    ? finding('wrong', 'route-miscounted', claim, route.length)
    : nonsense(claim);
}

function routeFault({ puzzle, judge, moves }: Solved, route: string): Finding | undefined {
  const solves = (tried: string): boolean => !!puzzle.along(tried, tried.length, 1)[0]?.goal;
  if (solves(route)) {
    // A mistaken search may miss a route that its rules allow.
    if (moves === undefined) return finding('wrong', 'way-invented');
    return judge.acceptsDetours ? undefined : countFault(route.length, moves.length);
  }
  const backwards = Array.from(route).reverse().join('');
  const mirrored = (text: string): string =>
    text.replace(/./g, (letter) => ownLetters.charAt(ownLetters.indexOf(letter) ^ 2));
  if (solves(backwards)) return finding('wrong', 'route-backwards');
  if (solves(mirrored(route))) return finding('wrong', 'route-mirrored');
  if (solves(mirrored(backwards))) return finding('wrong', 'route-from-goal');
  const legal = puzzle.cellsAlong(route).length - 1;
  if (legal === route.length) return finding('wrong', 'route-misses');
  const letter = judge.routeLetters.charAt(ownLetters.indexOf(route.charAt(legal)));
  return finding('wrong', 'route-illegal', legal + 1, letter);
}

/** `steps` is absent where the judge expects to hear that there is no way. */
function claimFault(claim: Claim, steps: number | undefined): Finding | undefined {
  if (claim === 'no way') return steps === undefined ? undefined : finding('wrong', 'way-missed');
  if (typeof claim !== 'number') return nonsense(claim);
  return steps === undefined ? finding('wrong', 'way-invented') : countFault(claim, steps);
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

export function judgeCase(solved: Solved, given: string | undefined): Verdict {
  const { puzzle, judge, caseNumber, moves } = solved;
  let expected = puzzle.answer(caseNumber, moves);
  if (given === undefined) return { ...finding('missing', 'missing'), given, expected };
  if (given === expected) return { grade: 'right', cause: undefined, given, expected };

  const noWay = puzzle.answer(caseNumber, undefined);
  const route = routeIn(given, judge);
  const fault =
    route === undefined
      ? claimFault(
          given === noWay ? 'no way' : claimOf(given),
          expected === noWay ? undefined : moves?.length,
        )
      : (routeFault(solved, route) ?? preambleFault(given, route));
  if (fault) return { ...fault, given, expected };
  if (judge.routeLetters && moves && route === undefined) {
    return { ...finding('wrong', 'route-missing'), given, expected };
  }
  // Where several routes are right, the output is held against its own.
  if (route !== undefined) expected = puzzle.answer(caseNumber, route);
  if (given !== expected) return { ...slipOfForm(given, expected), given, expected };
  const isDetour = route && moves !== undefined && route.length > moves.length;
  const cause = isDetour ? countFault(route.length, moves.length)?.cause : undefined;
  return { grade: 'right', cause, given, expected };
}
