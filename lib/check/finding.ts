// What the judges of each sort of output share.
import type { Judge, Message, Puzzle } from '../engine';

export interface Finding {
  /** "form" is the right answer, written in a way that the judge refuses. */
  grade: 'right' | 'form' | 'wrong' | 'missing';
  /** A right answer has one only where its route is longer than need be. */
  cause: Message | undefined;
}

/** A case with its answer, by the right rules or by mistaken ones. */
export interface Solved {
  puzzle: Puzzle;
  judge: Judge;
  caseNumber: number;
  moves: string | undefined;
}

export const finding = (
  grade: Finding['grade'],
  code: string,
  ...values: (string | number)[]
): Finding => ({ grade, cause: { code, values: values.map(String) } });

export function countFault(claimed: number, right: number, ...unit: string[]): Finding | undefined {
  if (claimed === right) return undefined;
  return finding('wrong', claimed > right ? 'too-many' : 'too-few', claimed, right, ...unit);
}

/** What a route looks like, in either case, where the judge asks for one in letters. */
export const routeShape = ({ routeLetters }: Judge): RegExp | undefined =>
  routeLetters ? new RegExp(`^[${routeLetters}]+$`, 'i') : undefined;

/** Without the blank line that some judges want after each case. */
export const answerOf = ({ puzzle, caseNumber }: Solved, moves: string | undefined): string =>
  puzzle.answer(caseNumber, moves).replace(/\n+$/, '');

/** A case with no goal is answered with every distance, whatever its problem usually prints. */
export const sortOfOutput = ({
  puzzle,
  judge,
}: Pick<Solved, 'puzzle' | 'judge'>): Judge['output'] =>
  puzzle.hasGoal() || judge.output === 'farthest' ? judge.output : 'table';
