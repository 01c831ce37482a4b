// statewave list
import { Command } from 'commander';
import { max, transpose } from 'd3-array';
import stringWidth from 'string-width';
import { en } from '../catalogue/en';
import { command } from '../lib/words/en/command';
import { lookUp } from '../lib/words/lookup';
import { problems } from '../puzzles';
import { print } from './common/output';

function asColumns(rows: string[][]): string[] {
  const widths = transpose<string>(rows).map((column) => max(column, (cell) => stringWidth(cell)));
  const padded = (cell: string, column: number): string =>
    cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const entries = problems.map(({ id, source }) => ({
    id,
    title: lookUp(en.problems, id).title,
    judge: source?.judge ?? null,
    address: source?.url ?? null,
  }));
  const lines = json
    ? entries.map((entry) => JSON.stringify(entry))
    : asColumns(entries.map((entry) => Object.values(entry).map((value) => value ?? '')));
  await print(lines.join('\n'));
}

export const listCommand = (): Command =>
  new Command('list')
    .description(command.list.about)
    .option('--json', command.list.json)
    .action(list);
