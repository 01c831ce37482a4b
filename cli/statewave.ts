#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { loadEngine } from '../lib/engine/node';
import { command } from '../lib/words/en/command';
import { version } from '../package.json';
import { exitStatus, Failure } from './common/failure';
import { generateCommand } from './generate';
import { endWhenOutputFails } from './common/output';
import { listCommand } from './list';
import { serveCommand } from './serve';
import { solveCommand } from './solve';
import { stressCommand } from './stress/command';
import { traceCommand } from './trace/command';

endWhenOutputFails();
const engine = await loadEngine();
const program = new Command('statewave')
  .description(command.about)
  .version(version)
  .enablePositionalOptions()
  .addHelpText('afterAll', `\n${command.exitStatus}`)
  .exitOverride();
for (const subcommand of [
  solveCommand,
  listCommand,
  generateCommand,
  stressCommand,
  traceCommand,
  serveCommand,
]) {
  program.addCommand(subcommand(engine).copyInheritedSettings(program));
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = error.status;
  } else if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : exitStatus.badInput;
  } else {
    // Node's own status for this is 1, which would accuse the user's solution.
    console.error(command.ownFault, error);
    process.exitCode = exitStatus.ownFault;
  }
}
