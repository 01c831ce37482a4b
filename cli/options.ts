// Options that several subcommands share.
import { InvalidArgumentError, Option } from 'commander';
import type { Engine } from '../lib/engine';
import { command } from '../lib/words/en/command';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(command.notInRange(least, most));
  };
}

export function puzzleOption(engine: Engine, description: string): Option {
  const ids = engine.puzzleKinds().map(({ judge }) => judge.id);
  return new Option('--puzzle <ID>', description).choices(ids);
}
