// The manual's page that lists every problem. Only Vite can import the registry, which uses globs.
import { format, resolveConfig } from 'prettier';
import { en } from '../catalogue/en';
import { lookUp } from '../lib/words/lookup';
import { problems, rungs, type Problem } from '../puzzles';

export const path = 'docs/problems.md';

const link = ({ judge, url }: Problem['twins'][number]): string =>
  url ? `[${judge}](${url})` : judge;

const row = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function rowOf({ id, source, twins }: Problem): string {
  const { title, state } = lookUp(en.problems, id);
  return row([`\`${id}\``, title, source ? link(source) : '', state, twins.map(link).join(', ')]);
}

export async function problemList(): Promise<string> {
  const head = ['ID', 'Title', 'Judge', 'State', 'Also on'];
  const judged = problems.filter(({ source }) => source).length;
  const lines = [
    '<!-- Written by `npm run docs` from puzzles/*/problems. Edit those files instead. -->',
    '',
    '# Problems',
    '',
    `Statewave knows ${String(judged)} problems, and plays [any grid](using.md#any-grid). An ID is what`,
    "[the command](command.md)'s `--puzzle` takes. A copy on another judge may differ in its format.",
    ...rungs.flatMap((rung) => [
      '',
      `## ${en.rungs[rung]}`,
      '',
      row(head),
      row(head.map(() => '---')),
      ...problems.filter((problem) => problem.rung === rung).map(rowOf),
    ]),
  ];
  return format(lines.join('\n'), { ...(await resolveConfig(path)), filepath: path });
}
