import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 0,
};

export const examples = {
  'grid-two-starts': `\
S....#.......#....
.###.#.#####.#.##.
...#...#...#...#..
##.#####.#.#####.#
...#.....#.....#..
.###.#######.#.##.
.....#..G..#.#....
.#####.###.#.####.
.......#.....#...S
`,
  'grid-list': `\
[[0, 0, 0, 1, 0, 0, 0, 0],
 [1, 1, 0, 1, 0, 1, 1, 0],
 [0, 0, 0, 0, 0, 1, 0, 0],
 [0, 1, 1, 1, 1, 1, 0, 1],
 [0, 0, 0, 0, 1, 0, 0, 0]]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Any grid',
  title: 'Any grid',
  rules:
    'Walk from any start to any goal in the fewest steps, round the walls. What each mark means is guessed, and you can change that and the moves. With no way the answer is -1, and with no goal it is the table of distances.',
  format:
    'A rectangle of marks, up to 1000×1000, with or without a line for its size: as rows, as spaced numbers, or as a JSON or Python list.',
  examples: {
    'grid-two-starts': {
      name: 'Two starts',
      watch: 'Both starts are in layer 0, so two waves spread at once and the nearer one wins.',
    },
    'grid-list': {
      name: 'A list from a program',
      watch: 'Nothing marks a start or a goal, so the search goes from corner to corner.',
    },
  },
};

export const zhHans: typeof en = {
  name: '任意网格',
  title: '任意网格',
  rules:
    '绕开墙，用最少的步数从任一起点走到任一终点。每种符号的含义是猜出来的，可以修改，走法也可以改。无解时输出 -1；没有终点时输出距离表。',
  format:
    '一个由符号组成的矩形，最大 1000×1000，开头有没有尺寸都行：可以逐行写，可以是空格分隔的数字，也可以是 JSON 或 Python 列表。',
  examples: {
    'grid-two-starts': {
      name: '两个起点',
      watch: '两个起点都在第 0 层，两波同时扩散，离得近的先到。',
    },
    'grid-list': {
      name: '程序里的列表',
      watch: '没有标出起点和终点，于是从一个角搜到对角。',
    },
  },
};
