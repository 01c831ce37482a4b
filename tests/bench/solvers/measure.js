// One run of one contender on one case, in a fresh process. It gives a time or a `problem`.
import { execa } from 'execa';
import { whole } from '../format.js';

async function launch([program, ...args], input, { timeout }) {
  const began = performance.now();
  const limits = { timeout: timeout * 1000, killSignal: 'SIGKILL' };
  const result = await execa(program, args, { input, reject: false, ...limits });
  return { ...result, ms: performance.now() - began };
}

function failureOf({ failed, timedOut, isMaxBuffer, signal, exitCode, code }, { timeout }) {
  if (!failed) return undefined;
  if (timedOut) return `timed out after ${timeout} s`;
  if (isMaxBuffer) return 'printed too much';
  if (signal) return `crashed (${signal})`;
  return exitCode === undefined ? `could not start (${code})` : `crashed (status ${exitCode})`;
}

export async function measure(contender, testCase, options) {
  const command = contender.command(testCase.puzzle, options.memory);
  const run = await launch(command, testCase.input, options);
  const failure = failureOf(run, options);
  if (failure) return { problem: failure, wrong: true };

  const report = contender.timesItself ? JSON.parse(run.stderr.split('\n').at(-1)) : { ms: run.ms };
  if (report.reachedBudget) {
    return { problem: `reached ${options.memory} MB after ${whole(report.states)} states` };
  }
  if (!(await testCase.accepts(run.stdout))) return { problem: 'wrong answer', wrong: true };
  if (contender.timesItself) return report;

  // A program that waits for its terminator never ends on empty input, and has nothing taken off.
  const idle = await launch(command, '', { timeout: run.ms / 1000 + 1 });
  return { ms: run.ms, startUpMs: idle.timedOut || idle.isMaxBuffer ? undefined : idle.ms };
}

/** A solution's peak resident memory, where there is GNU time. Its own run, to spare the timing. */
export async function peakBytesOf(contender, { input }, options) {
  if (process.platform === 'win32') return undefined;
  const run = await launch(['time', '--format=\\n%M', ...contender.command()], input, options);
  return run.failed ? undefined : Number(run.stderr.split('\n').at(-1)) * 1024;
}
