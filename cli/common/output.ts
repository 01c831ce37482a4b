// Standard output, which may fill up or lose its reader.
import { command } from '../../lib/words/en/command';
import { exitStatus, reasonOf } from './failure';

const { stdout, stderr } = process;

/** A reader that has had enough, as `head` has, is no failure. The status so far stands. */
export function endWhenOutputFails(): void {
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EOF') {
      console.error(`<stdout>: ${command.cannotWrite(reasonOf(error))}`);
      process.exitCode = exitStatus.badInput;
    }
    process.exit();
  });
  // There is nowhere left to tell of this one.
  stderr.on('error', () => undefined);
}

/** Never settles where the write fails, so that no more work is done before the command ends. */
export const print = (line: string): Promise<void> =>
  new Promise((resolve) => {
    stdout.write(`${line}\n`, (error) => {
      if (!error) resolve();
    });
  });
