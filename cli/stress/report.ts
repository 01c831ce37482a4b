// A failure in words: what happened, on which input, and what may be behind it.
import { word } from '../../lib/words';
import { command } from '../../lib/words/en/command';
import { verdicts } from '../../lib/words/en/mistakes';
import { printable } from '../failure';
import { statesIn } from './cases';
import { excerpt } from './excerpt';
import { hintsFor } from './hints';
import { leadsFor } from './leads';
import type { Failed, Referee } from './referee';
import { mostOutputMb } from './run';
import type { Shrunk } from './shrink';

const words = command.stress;

export interface Finding extends Shrunk {
  seed: number;
  runNumber: number;
  isBeyondJudge: boolean;
}

function whatHappened({ flaw, run, check }: Failed, seconds: number): string[] {
  if (flaw === 'time-out') return [words.timedOut(seconds)];
  if (flaw === 'flood') return [words.flooded(mostOutputMb)];
  if (run.killedBy) return [words.killed(run.killedBy.signal, run.killedBy.meaning)];
  if (run.status) return [words.exited(run.status)];
  const causes = check.verdicts.flatMap(({ caseNumber, grade, cause }) =>
    cause && grade === flaw ? [words.verdict(caseNumber, word(verdicts, cause))] : [],
  );
  const notes = check.notes.filter(({ code }) => code !== 'cases-missing');
  return [...causes, ...notes.map((note) => words.note(word(verdicts, note)))];
}

export async function report(referee: Referee, finding: Finding): Promise<string> {
  const { failed, seed, runNumber, isBeyondJudge } = finding;
  const { cases, expected, run } = failed;
  const flaw = words.flaws[failed.flaw];
  // A mistake in the search explains neither a program that fails on anything nor stale data.
  const isAboutSearch = !finding.needsCompany && !referee.program.ignoresInput;
  const paragraphs = [
    [
      words.headline(isBeyondJudge ? words.onHeavyCase(flaw) : flaw, runNumber, seed),
      ...whatHappened(failed, referee.program.invocation.seconds),
      ...(isBeyondJudge ? [words.beyondTheJudge(statesIn(cases))] : []),
      ...(finding.isFinished ? [] : [words.unfinished]),
    ],
    excerpt(words.input, referee.cases.asInput(cases)),
    excerpt(words.expected, expected),
    excerpt(words.actual, run.output),
    run.errors.trim() ? excerpt(words.errors, run.errors.split('\n').slice(-20).join('\n')) : [],
    hintsFor(referee, finding, runNumber === 1),
    isAboutSearch ? await leadsFor(referee, failed) : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

export function howToWatch(file: string): string {
  const name = printable(file.startsWith('-') ? `./${file}` : file);
  return `${words.saved}\n  statewave serve ${/^[\w./\\:-]+$/.test(name) ? name : `"${name}"`}`;
}
