// The menu of examples. Those named "sample" are from their problems' statements.
import type { Words } from '../lib/words';

export interface Example {
  id: keyof Words['examples'];
  puzzle: string;
  text: string;
}

/** One argument a line. */
const example = (id: Example['id'], ...lines: string[]): Example => ({
  id,
  puzzle: id.slice(0, id.indexOf('-')),
  text: `${lines.join('\n')}\n`,
});
const rows = (text: string): string => text.replaceAll(' ', '\n');

export const firstExample = example(
  'warehouse-bridges',
  '8 8 1',
  rows('3..2...E 4.....33 ....4... ...2.... ...2.... .2...34. .2.2..4. 3...2..4'),
  '0 0 0',
);

export const examples: Example[] = [
  example(
    'snake-sample',
    ...['4 5', rows('##... ..1#@ 432#. ...#.')],
    ...['4 4', rows('#78# .612 .543 ..@.')],
    ...['3 2', rows('3@ 2# 1#')],
  ),
  example(
    'snake-turn',
    '9 13',
    rows('....#........ .@..#.##.##.. ....#........ #.#####.##.#. ....7654321..'),
    rows('.########.##. .#....#...#.. .#.##.#.###.. ....#........'),
  ),
  example(
    'snake-open',
    '15 15',
    rows(`987654321...... ${'............... '.repeat(13)}..............@`),
  ),
  example('warehouse-sample', '5 5 3', rows('.2..E ...2. 4.... ....4 ..2..'), '0 0 0'),
  firstExample,
  example(
    'warehouse-dead-end',
    '6 6 1',
    rows('...2.E .3.... ....33 ..2... 4..34. 4.....'),
    '0 0 0',
  ),
  example(
    'warehouse-huge',
    '8 6 8',
    rows('E.22..32 2.2..22. ...22... 2..23..2 ..2.2422 22..3..2 .22222.. ....222.'),
    '0 0 0',
  ),
];
