// The user's solution, and what its runs have shown of it.

export interface Run {
  ending: 'done' | 'crash' | 'time-out' | 'flood';
  status: number | undefined;
  killedBy: { signal: string; meaning: string } | undefined;
  output: string;
  /** The end of its standard error. */
  errors: string;
  /** Whether it was seen to take anything from its standard input. */
  hasRead: boolean;
}

export const mostOutputMb = 8;

export interface Solution {
  readonly seconds: number;
  readonly signal: AbortSignal;
  /** Throws the signal's reason once the solution has been ended for it. */
  run(input: string): Promise<Run>;
  /** What the sanitisers say of a run on this input, in lines. */
  sanitise(input: string): Promise<string[]>;
}

export class Program {
  runs = 0;
  /** Whether no run has read from its input, or printed other than the first did. */
  ignoresInput = true;
  hasPrinted = false;
  #firstOutput: string | undefined;

  constructor(readonly solution: Solution) {}

  async run(input: string): Promise<Run> {
    const run = await this.solution.run(input);
    this.runs++;
    this.hasPrinted ||= run.output.trim() !== '';
    // Reading through /dev/stdin is not seen, but shows in the output.
    this.#firstOutput ??= run.output;
    this.ignoresInput &&= run.output === this.#firstOutput && !run.hasRead;
    return run;
  }
}
