// Options that several subcommands share.
import { InvalidArgumentError, Option } from 'commander';
import type { Engine } from '../../lib/engine';
import { mostSeed } from '../../lib/engine/limits';
import { command } from '../../lib/words/en/command';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(command.notInRange(least, most));
  };
}

const mostSeconds = 3600;

/** Seconds, from `2`, `0.5`, `2s` or `500ms`. */
export function duration(text: string): number {
  const [, amount, unit] = /^(\d*\.?\d+)(ms|s)?$/.exec(text) ?? [];
  const seconds = Number(amount) / (unit === 'ms' ? 1000 : 1);
  if (seconds > 0 && seconds <= mostSeconds) return seconds;
  throw new InvalidArgumentError(command.notDuration(mostSeconds));
}

export const seedOption = (): Option =>
  new Option('--seed <N>', command.seedOption).argParser(wholeNumber(0, mostSeed)).default(1);

export function puzzleOption(engine: Engine, description: string): Option {
  const ids = engine.puzzleKinds().map(({ judge }) => judge.id);
  // Too many to spell out in the help.
  return new Option('--puzzle <ID>', description).argParser((id) => {
    if (ids.includes(id)) return id;
    throw new InvalidArgumentError(command.notAnId(ids));
  });
}
