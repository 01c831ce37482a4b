import { count } from '../../../lib/words/en/format';
import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 30,
  source: { judge: '一本通 1252', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1252' },
  twins: [
    { judge: 'OpenJudge NOI 2753' },
    { judge: 'Bailian 3752', url: 'http://bailian.openjudge.cn/practice/3752/' },
  ],
};

export const examples = {
  'ybt-1252-back': `\
7 13
..#.......#..
.##.#####.#.#
....#...#....
.####.#.####.
.#....#....#.
.#.######.##.
...#......#..
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Walk the Maze',
  title: 'Walk the Maze',
  rules:
    'Walk from the top left to the bottom right, and count the cells of a shortest route, both ends included: the steps plus one. A way is promised. Where there is none, our choice is to print nothing.',
  format: '“R C” (1 to 40 each), then R rows of . (floor) and # (wall).',
  counting: { amount: (amount) => count(Number(amount), 'cell'), reason: 'Counting both ends' },
  examples: {
    'ybt-1252-back': {
      name: 'Cells, not steps',
      watch: 'The answer is one more than the layer of the goal, because the start counts too.',
    },
  },
};

export const zhHans: typeof en = {
  name: '走迷宫',
  title: '走迷宫',
  rules:
    '从左上角走到右下角，输出最短路经过的格子数，首尾都算，即步数加一。题目保证有解；如果无解，我们选择不输出。',
  format: '先是“R C”（均为 1 到 40），再是 R 行地图：“.”是地面，“#”是墙。',
  counting: { amount: (amount) => `${amount} 格`, reason: '首尾都算' },
  examples: {
    'ybt-1252-back': {
      name: '数格子，不是数步数',
      watch: '起点也算一格，所以答案比终点所在的层数多一。',
    },
  },
};
