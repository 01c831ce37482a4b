import { checkOutput } from '../../../lib/check/check';
import { read, solveAll } from '../../support/engine';

/** The input, read, and the check of what a program printed for it. */
export function checked(text, printed, puzzle) {
  const input = read(text, puzzle);
  const routes = solveAll(input).map(({ moves }) => moves);
  return { input, check: checkOutput(input, [{ firstCase: 0, routes, text: printed }]) };
}
