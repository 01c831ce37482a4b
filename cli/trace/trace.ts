// Follows a program on one input, and says where its search leaves the rules.
import { word, wordsFor } from '../../catalogue';
import { wordComparison, wordEnding, wordPlacement } from '../../catalogue/code';
import { en } from '../../catalogue/en';
import { isAccepted } from '../../lib/check/check';
import type { Engine } from '../../lib/engine';
import { anyGrid } from '../../lib/engine/grid';
import { JudgeInput } from '../../lib/judge-input';
import type { Comparison } from '../../lib/trace/difference';
import { mostPushes } from '../../lib/trace/reader';
import { casesAtFault, comparisonOf, Study, type Verdict } from '../../lib/trace/study';
import { code } from '../../lib/words/en/code';
import { command } from '../../lib/words/en/command';
import { excerpt } from '../common/excerpt';
import { describeFault, exitStatus, Failure, printable } from '../common/failure';
import { print } from '../common/output';
import { readText, type NamedText } from '../common/read-text';
import { interruptibly } from '../stress/running/signals';
import { withSubject } from './subject';

const words = command.trace;

export interface Options {
  puzzle?: string;
  input: string;
  json?: boolean;
}

interface Findings {
  verdict: Verdict;
  pushes: number;
  isCut: boolean;
  /** Of the first case at fault. */
  fault?: {
    index: number;
    comparison: Comparison;
    sentence: string;
    placement: string;
    needsCompany: boolean;
  };
}

/** Nothing where the problem is in doubt, since the wrong one would accuse a right program. */
function knownIn(
  engine: Engine,
  { name, text }: NamedText,
  puzzle: string | undefined,
): JudgeInput | undefined {
  const input = new JudgeInput(engine, text, puzzle);
  const { fault, breach, rivals, kind } = input.summary;
  if (fault && puzzle && puzzle !== anyGrid) throw new Failure(describeFault(name, fault));
  const isKnown =
    !fault &&
    !breach &&
    kind.judge.id !== anyGrid &&
    (rivals.length === 0 || kind.judge.hasPrecedence);
  if (breach) console.error(describeFault(name, breach));
  else if (!puzzle) console.error(isKnown ? words.readAs(kind.judge.id) : words.unknown);
  return isKnown ? input : undefined;
}

async function examine(study: Study, problem: string | undefined): Promise<Findings> {
  const verdict = await study.judge();
  const findings = { verdict, ...(await study.countPushes()) };
  const [index] = casesAtFault(verdict);
  if (index === undefined) return findings;
  const { trace, outcome, needsCompany } = await study.recordCase(index, true);
  const followed = await study.follow(trace, index);
  const comparison =
    followed && comparisonOf(followed, outcome, verdict.judged?.check.verdicts[index]);
  if (!comparison) return findings;
  const placement = followed.placement
    ? code.guessed(wordPlacement(code, followed.placement, followed.values.namesOfColumns))
    : '';
  const sentence = wordComparison({ ...wordsFor(en, problem), code }, comparison);
  return { ...findings, fault: { index, comparison, sentence, placement, needsCompany } };
}

function asJson({ verdict: { outcome, judged }, pushes, isCut, fault }: Findings): string {
  const found = fault?.comparison.outcome === 'differs' ? fault.comparison.difference : undefined;
  return JSON.stringify({
    output: outcome.output,
    ending: outcome.ending,
    accepted: judged ? outcome.ending === 'done' && isAccepted(judged.check) : null,
    pushes,
    hasMorePushes: isCut,
    difference:
      fault && found
        ? {
            kind: found.kind,
            line: found.line,
            case: fault.index + 1,
            text: fault.sentence,
          }
        : null,
    outOfBounds: outcome.overrun ?? null,
  });
}

function asText({ verdict, pushes, isCut, fault }: Findings): string {
  const { outcome, judged } = verdict;
  const { verdicts = [], notes = [] } = judged?.check ?? {};
  const causes = verdicts.flatMap(({ index, grade, cause }) =>
    cause && grade !== 'right' ? command.stress.verdict(index + 1, word(en.verdicts, cause)) : [],
  );
  const isRight = judged && outcome.ending === 'done' && isAccepted(judged.check);
  const paragraphs = [
    excerpt(words.output, outcome.output),
    [
      isRight ? words.accepted : '',
      wordEnding(code, verdict),
      ...(outcome.remarks ?? []).slice(0, 1).map(({ line, text }) => code.remark(line, text)),
      ...causes.slice(0, 5),
      ...notes.map((note) => command.stress.note(word(en.verdicts, note))),
      outcome.overrun ? code.overrun(outcome.overrun) : '',
      pushes === 0 ? words.noPushes : isCut ? code.cut(mostPushes) : words.pushes(pushes),
    ].map(printable),
    fault
      ? [
          words.inCase(fault.index + 1, fault.sentence),
          fault.needsCompany ? code.needsCompany : '',
          fault.placement,
        ].map(printable)
      : [],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

export async function trace(engine: Engine, file: string, options: Options): Promise<void> {
  const input = await readText(options.input);
  const known = knownIn(engine, input, options.puzzle);
  const text = input.text.replace(/\r\n?/g, '\n');
  const findings = await interruptibly((signal) =>
    withSubject(file, signal, (subject) =>
      examine(new Study(engine, subject, text, known), known?.summary.puzzle),
    ),
  );
  if (!findings) return;
  const { outcome, judged } = findings.verdict;
  if (outcome.ending !== 'done' || (judged && !isAccepted(judged.check)))
    process.exitCode ??= exitStatus.failureFound;
  await print(options.json ? asJson(findings) : asText(findings));
}
