// What the manner of a failure suggests, apart from the answers themselves.
import { isAccepted } from '../check/check';
import type { hints } from '../words/en/verdicts';
import type { Referee } from './referee';
import type { Shrunk } from './shrink';

export type Hint = keyof typeof hints;

// What system("pause") prints on Windows, and what a shell says of it elsewhere.
const pausePrompt = /press any key|任意键|任意鍵|pause: .*not found/i;

export function hintsFor({ program, cases }: Referee, shrunk: Shrunk, isFirstRun: boolean): Hint[] {
  const { flaw, run, check } = shrunk.failed;
  const isSilent = (flaw === 'missing' || flaw === 'wrong') && !program.hasPrinted;
  // A program that is merely slow gets through the smallest cases, and has not printed its answer.
  const waits = flaw === 'time-out' && (isFirstRun || isAccepted(check));
  const pauses = flaw !== 'wrong' && pausePrompt.test(run.output + run.errors);
  const ignoresInput = program.ignoresInput && flaw !== 'crash';
  const keepsData = shrunk.needsCompany && (flaw === 'wrong' || flaw === 'crash');
  const stopsEarly = shrunk.needsCompany && flaw === 'missing';
  const readsOn =
    (!cases.judge.oneCase || shrunk.failed.cases.length > 1) &&
    !ignoresInput &&
    (flaw === 'flood' || waits);
  const found: (Hint | false)[] = [
    !shrunk.isSteady && 'unsteady',
    shrunk.needsCompany && 'onlyTogether',
    keepsData && 'keepsData',
    stopsEarly && 'oneCaseOnly',
    ignoresInput && 'ignoresInput',
    (isSilent || waits || pauses || ignoresInput) && 'leftover',
    readsOn && 'endOfInput',
  ];
  return found.filter((hint) => hint !== false);
}
