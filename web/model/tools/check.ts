// Check: a program's output against the right answers, and the known mistakes that would explain it.
import { computed } from '@preact/signals';
import { isAccepted, type Check, type Printed } from '../../../lib/check/check';
import type { GivenMistake } from '../../../lib/engine';
import { NormalisedText } from '../../../lib/text/normalise';
import { sortPaste } from '../../../lib/text/paste';
import type { Solver } from '../../worker/solver';
import type { App } from '../app';
import { query, runJob } from '../query';
import type { Tool } from '../tool';

const mostOutputsKept = 20;

export interface Checked extends Check {
  runs: Printed[];
  /** The case that a lone answer was taken for, where the judge sends one case in a file. */
  only?: number;
  /** Whether what was given is no answers, but judge input. */
  isInput?: boolean;
}

export class CheckTool implements Tool {
  /** Output belongs to the input that it was given for, and comes back with it. */
  readonly typed = computed(
    () => this.app.toolbox.programOutputs.value.get(this.app.input.document.value.text) ?? '',
  );

  /** What was typed or, without that, what a pasted report says that the program printed. */
  readonly outputs = computed(() => {
    const { workspace } = this.app;
    if (workspace.isStale.value) return [];
    if (this.typed.value) return [{ firstCase: 0, caseCount: Infinity, actual: this.typed.value }];
    return workspace.summary.value?.outputs.filter(({ actual }) => actual !== undefined) ?? [];
  });

  /** Nothing until every case concerned has its answer. */
  readonly runs = computed(() => {
    const runs = this.outputs.value.map(({ actual = '', firstCase, caseCount }) =>
      this.app.workspace.printed(actual, firstCase, caseCount),
    );
    return runs.length > 0 && runs.every((run): run is Printed => !!run) ? runs : undefined;
  });

  readonly check = query(() => {
    const runs = this.runs.value;
    return runs && (() => this.judge(runs));
  });

  private readonly latestDiagnosis = query(() => {
    const runs = this.check.value?.runs;
    if (!runs) return undefined;
    return async (isStale) => {
      const job = await runJob(() => this.solver.diagnose(runs), isStale);
      return job && { runs, diagnosis: job.result };
    };
  });
  readonly diagnosis = computed(() => {
    const latest = this.latestDiagnosis.value;
    return latest?.runs === this.check.value?.runs ? latest?.diagnosis : undefined;
  });

  constructor(
    private readonly app: App,
    private readonly solver: Solver,
  ) {}

  /** A report brings its own input. */
  paste(text: string): void {
    const { app } = this;
    if (!app.input.admits(text)) return;
    const { input, samples } = sortPaste(new NormalisedText(text).text);
    const printed = samples.find(({ actual }) => actual !== undefined)?.actual;
    const isReport = printed !== undefined && /\S/.test(input);
    if (isReport) app.input.add({ text, puzzle: '' });
    this.keep(isReport ? '' : (printed ?? text.replace(/^\ufeff/, '')));
  }

  openAsInput(): void {
    const text = this.typed.value;
    this.keep('');
    this.app.open(text);
  }

  /** What if sets two searches on one board, so it offers only the puzzle's own slips. */
  canWatch({ kind, slip = '' }: GivenMistake): boolean {
    return kind !== 'slip' || !!this.app.workspace.summary.value?.kind.slips.includes(slip);
  }

  /** Shows a mistake at work on the first case that the program got wrong. */
  watchLead(mistake: GivenMistake): void {
    const { app } = this;
    const index = this.check.value?.verdicts.find(({ grade }) => grade === 'wrong')?.index ?? 0;
    if (mistake.kind === 'overshoot') app.toolbox.runner.value = mistake.kind;
    else app.toolbox.mistake.value = mistake;
    app.toolbox.open.value = mistake.kind === 'overshoot' ? 'race' : 'whatIf';
    app.input.chooseCase(index);
  }

  dispose(): void {
    void this.solver.releaseTool();
  }

  private keep(output: string): void {
    const { text } = this.app.input.document.value;
    const { programOutputs } = this.app.toolbox;
    const others = [...programOutputs.value].filter(([input]) => input !== text);
    programOutputs.value = new Map([...others.slice(1 - mostOutputsKept), [text, output]]);
  }

  private async judge(runs: Printed[]): Promise<Checked> {
    const { workspace, watched } = this.app;
    const whole = { ...(await this.solver.check(runs)), runs };
    // Numbers alone may be answers as well as a board.
    const isOdd = whole.notes.some(({ code }) => code === 'extra-lines');
    if (isOdd && (await this.solver.isInput(this.typed.value))) return { ...whole, isInput: true };
    const isLone =
      runs.length === 1 &&
      whole.verdicts.filter(({ given }) => given).length === 1 &&
      whole.verdicts.some(({ grade }) => grade === 'missing');
    if (!isLone || !workspace.summary.value?.kind.judge.oneCase) return whole;

    // A right program for such a judge reads the first case, unless it was given the one on show.
    const alone = async (only: number): Promise<Checked> => {
      const run = [workspace.printed(runs[0]?.text ?? '', only, 1) ?? []].flat();
      return { ...(await this.solver.check(run)), runs: run, only };
    };
    const first = await alone(runs[0]?.firstCase ?? 0);
    return isAccepted(first) || !watched || watched.isDraft ? first : alone(watched.index);
  }
}
