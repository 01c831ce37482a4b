// Check: a program's output against the right answers, and the known mistakes that would explain it.
import { computed } from '@preact/signals';
import type { Printed } from '../../../lib/check/check';
import type { GivenMistake } from '../../../lib/engine';
import { NormalisedText } from '../../../lib/text/normalise';
import { findSections } from '../../../lib/text/sections';
import type { Solver } from '../../worker/solver';
import type { App } from '../app';
import { query, runJob } from '../query';
import type { Tool } from '../toolbox';

export class CheckTool implements Tool {
  /** What was typed or, without that, what a pasted report says that the program printed. */
  readonly outputs = computed(() => {
    const { toolbox, workspace } = this.app;
    const typed = toolbox.programOutput.value;
    if (typed) return [{ firstCase: 0, caseCount: Infinity, actual: typed }];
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
    return runs && (() => this.solver.check(runs));
  });

  private readonly latestDiagnosis = query(() => {
    const runs = this.runs.value;
    if (!runs) return undefined;
    return async (isStale) => {
      const job = await runJob(() => this.solver.diagnose(runs), isStale);
      return job && { runs, diagnosis: job.result };
    };
  });
  readonly diagnosis = computed(() => {
    const latest = this.latestDiagnosis.value;
    return latest?.runs === this.runs.value ? latest?.diagnosis : undefined;
  });

  constructor(
    private readonly app: App,
    private readonly solver: Solver,
  ) {}

  /** A report brings its own input. */
  paste(text: string): void {
    const { app } = this;
    if (!app.admits(text)) return;
    const { input, samples } = findSections(new NormalisedText(text).text);
    const printed = samples.find(({ actual }) => actual !== undefined)?.actual;
    const isReport = printed !== undefined && /\S/.test(input);
    app.toolbox.programOutput.value = isReport ? '' : (printed ?? text.replace(/^\ufeff/, ''));
    if (isReport) app.visit({ text, puzzle: '' });
  }

  /** Shows a mistake at work on the first case that the program got wrong. */
  watchLead(mistake: GivenMistake): void {
    const { app } = this;
    const index = this.check.value?.verdicts.find(({ grade }) => grade === 'wrong')?.index ?? 0;
    app.toolbox.mistake.value = mistake;
    app.toolbox.open.value = 'whatIf';
    app.chooseCase(index);
  }

  dispose(): void {
    void this.solver.releaseTool();
  }
}
