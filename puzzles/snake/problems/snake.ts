import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 10,
  source: { judge: 'Codeforces 225D', url: 'https://codeforces.com/problemset/problem/225/D' },
};

export const examples = {
  'snake-sample': `\
4 5
##...
..1#@
432#.
...#.
4 4
#78#
.612
.543
..@.
3 2
3@
2#
1#
`,
  'snake-turn': `\
9 13
....#........
.@..#.##.##..
....#........
#.#####.##.#.
....7654321..
.########.##.
.#....#...#..
.#.##.#.###..
....#........
`,
  'snake-open': `\
15 15
987654321......
...............
...............
...............
...............
...............
...............
...............
...............
...............
...............
...............
...............
...............
..............@
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Snake',
  title: 'Snake',
  rules:
    'Bring the head to the apple in the fewest steps. The body follows the head, which may not enter a wall or the body, but may enter the cell that the tail is leaving.',
  format:
    '“n m” (1 to 15 each), then n rows of . (empty), # (wall), one @ (the apple) and the digits 1 to k (the snake, head first; k is 3 to 9).',
  examples: {
    'snake-sample': {
      name: "The judge's three samples",
      watch: 'In the second case the head must follow its own tail.',
    },
    'snake-turn': {
      name: 'No room to turn',
      watch: 'The apple is behind the snake. Watch the wave go out, round a loop and back again.',
    },
    'snake-open': {
      name: 'Open field',
      watch:
        '225 cells, yet half a million states: each cell holds thousands of shapes of the body.',
    },
  },
};

export const zhHans: typeof en = {
  name: '贪吃蛇',
  title: '贪吃蛇',
  rules:
    '用最少的步数让蛇头吃到苹果。蛇身跟着蛇头走，蛇头不能撞上墙或蛇身，但可以进入蛇尾正要离开的格子。',
  format:
    '先是“n m”（均为 1 到 15），再是 n 行地图：“.”是空地，“#”是墙，一个“@”是苹果，数字 1 到 k 是蛇（1 为蛇头，k 为 3 到 9）。',
  examples: {
    'snake-sample': {
      name: '原题的三组样例',
      watch: '第二组里，蛇头必须追着自己的尾巴走。',
    },
    'snake-turn': {
      name: '没地方掉头',
      watch: '苹果在蛇的身后。看搜索怎样向外扩散，绕一圈再回来。',
    },
    'snake-open': {
      name: '开阔地',
      watch: '只有 225 格，却有五十万个状态：每格都有几千种蛇身形状。',
    },
  },
};
