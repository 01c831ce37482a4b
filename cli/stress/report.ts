// The outcome in words. For a failure: what happened, on which input, and what may be behind it.
import { word } from '../../catalogue';
import { command } from '../../lib/words/en/command';
import { hints, verdicts } from '../../lib/words/en/verdicts';
import { languageOfFile } from '../../lib/text/source';
import { lookUp } from '../../lib/words/lookup';
import { printable } from '../common/failure';
import { statesIn, type Cases } from '../../lib/trial/cases';
import { excerpt } from '../common/excerpt';
import { hintsFor } from '../../lib/trial/hints';
import type { Tally } from '../../lib/trial/hunt';
import { unlessInterrupted } from '../../lib/trial/interrupt';
import { leadsFor } from './leads';
import { mostOutputMb } from '../../lib/trial/program';
import type { Failed, Referee } from '../../lib/trial/referee';
import type { Shrunk } from '../../lib/trial/shrink';

const words = command.stress;

export interface Finding extends Shrunk {
  seed: number;
  runNumber: number;
  isBeyondJudge: boolean;
}

const asParagraphs = (paragraphs: string[][]): string =>
  paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

export const reportPass = (cases: Cases, tally: Tally): string =>
  asParagraphs([
    [words.passed(tally.cases, tally.runs, tally.mostStates)],
    ...Array.from(tally.notes.values(), ({ note, cases: noted }) => [
      words.note(word(verdicts, note)),
      ...excerpt(words.input, cases.asInput(noted)),
    ]),
  ]);

function whatHappened({ flaw, run, check }: Failed, seconds: number): string[] {
  if (flaw === 'time-out') return [words.timedOut(seconds)];
  if (flaw === 'flood') return [words.flooded(mostOutputMb)];
  if (run.killedBy) return [words.killed(run.killedBy.signal, run.killedBy.meaning)];
  if (run.status) return [words.exited(run.status, words.windowsCrashes[run.status >>> 0])];
  const causes = check.verdicts.flatMap(({ caseNumber, grade, cause }) =>
    cause && grade === flaw ? [words.verdict(caseNumber, word(verdicts, cause))] : [],
  );
  const notes = check.notes.filter(({ code }) => code !== 'cases-missing');
  return [...causes, ...notes.map((note) => words.note(word(verdicts, note)))];
}

/** Sets apart a failure that the judge itself might never see. */
function qualified({ cases }: Referee, { failed, isBeyondJudge }: Finding): [string, ...string[]] {
  const flaw = words.flaws[failed.flaw];
  if (cases.areUnusual(failed.cases)) {
    return [words.onUnusualInput(flaw), words.unusual(lookUp(words.oddities, cases.kind.oddity))];
  }
  return isBeyondJudge
    ? [words.onHeavyCase(flaw), words.beyondTheJudge(statesIn(failed.cases))]
    : [flaw];
}

export async function reportFailure(referee: Referee, finding: Finding): Promise<string> {
  const { failed, seed, runNumber } = finding;
  const { expected, run } = failed;
  const { solution, ignoresInput } = referee.program;
  const input = referee.cases.asInput(failed.cases);
  const [flaw, ...qualification] = qualified(referee, finding);
  const misusesMemory = failed.flaw === 'crash' || !finding.isSteady;
  const sanitised = misusesMemory ? await solution.sanitise(input).catch(unlessInterrupted) : [];
  // A mistake in the search explains neither a program that fails on anything nor stale data.
  const isAboutSearch = finding.isSteady && !finding.needsCompany && !ignoresInput;
  const leads = isAboutSearch ? await leadsFor(referee, failed, seed) : [];
  return asParagraphs([
    [
      words.headline(flaw, runNumber, seed),
      ...whatHappened(failed, solution.seconds),
      ...qualification,
      ...(finding.isFinished ? [] : [words.unfinished]),
    ],
    excerpt(words.input, input),
    excerpt(words.expected, expected),
    excerpt(words.actual, run.output),
    run.errors.trim() ? excerpt(words.errors, run.errors.split('\n').slice(-20).join('\n')) : [],
    sanitised ?? [],
    hintsFor(referee, finding, runNumber === 1).map((hint) => hints[hint]),
    leads,
  ]);
}

function asArgument(file: string): string {
  const name = printable(file.startsWith('-') ? `./${file}` : file);
  return /^[\w./\\:-]+$/.test(name) ? name : `"${name}"`;
}

/** `source` is what was run. The page can follow it if it is C++ or Python. */
export function howToWatch(file: string, puzzle: string, source = ''): string {
  const serve = `  statewave serve ${asArgument(file)}`;
  return languageOfFile(source)
    ? `${words.savedWithProgram}\n${serve} --puzzle ${puzzle} --program ${asArgument(source)}`
    : `${words.saved}\n${serve}`;
}
