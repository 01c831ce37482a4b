import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 60,
  source: { judge: 'AtCoder ABC007 C', url: 'https://atcoder.jp/contests/abc007/tasks/abc007_3' },
  twins: [
    { judge: 'AtCoder ATC002 A' },
    { judge: 'Luogu AT_abc007_3', url: 'https://www.luogu.com.cn/problem/AT_abc007_3' },
  ],
};

export const examples = {
  'atcoder-abc007c-rooms': `\
11 17
2 2
10 2
#################
#.......#.......#
#...............#
#.......#.......#
#.......#.......#
############.####
#.......#.......#
#.......#.......#
#...............#
#.......#.......#
#################
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Breadth-First Search',
  title: '幅優先探索',
  rules:
    'Walk from the start to the goal in the fewest steps. Walls frame the board, and a way is promised. Where there is none, our choice is -1.',
  format:
    '“R C” (up to 50 each), the start and the goal as “row col” from 1, then R rows of . (floor) and # (wall).',
  examples: {
    'atcoder-abc007c-rooms': {
      name: 'Through the doorways',
      watch: 'The wave narrows to one cell in a doorway, and spreads out again behind it.',
    },
  },
};

export const zhHans: typeof en = {
  name: '广度优先搜索',
  title: '幅優先探索',
  rules: '用最少的步数从起点走到终点。地图四周都是墙，题目保证有解；如果无解，我们选择输出 -1。',
  format:
    '先是“R C”（均不超过 50），再是起点和终点的坐标“row col”（从 1 开始），然后是 R 行地图：“.”是地面，“#”是墙。',
  examples: {
    'atcoder-abc007c-rooms': {
      name: '穿过门口',
      watch: '搜索在门口收窄成一格，过了门又重新散开。',
    },
  },
};
