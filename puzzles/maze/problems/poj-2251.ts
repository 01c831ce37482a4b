import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 140,
  source: { judge: 'POJ 2251', url: 'http://poj.org/problem?id=2251' },
  twins: [
    { judge: 'UVa 532' },
    { judge: 'ZOJ 1940' },
    { judge: '一本通 1248', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1248' },
    { judge: 'AcWing 1096' },
  ],
};

export const examples = {
  'poj-2251-detour': `\
3 5 7
S..#..E
...#...
...####
...#...
...#...

####.##
#######
#######
#######
.#####.

###....
###.##.
###.##.
######.
.......

0 0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Dungeon Master',
  title: 'Dungeon Master',
  rules:
    'Get from S to E in the fewest minutes. A move takes a minute, and goes to one of four neighbours on the level, or straight to the level above or below. With no way the answer is “Trapped!”.',
  state: 'Your cell: a level, a row and a column.',
  format:
    '“L R C” (1 to 30 each), then L levels of R rows of . (empty), # (rock), one S and one E in all. “0 0 0” ends the input.',
  examples: {
    'poj-2251-detour': {
      name: 'Down and up again',
      watch:
        'The exit is on the first level, behind a wall. The way there goes through both of the others.',
    },
  },
};

export const zhHans: typeof en = {
  name: '地牢大师',
  title: '地牢大师',
  rules:
    '用最短的时间从 S 走到 E。每步用时一分钟，可以走到同一楼层的四个相邻格，或正上方、正下方的格子。无解时输出“Trapped!”。',
  state: '所在的格子：楼层、行和列。',
  format:
    '先是“L R C”（均为 1 到 30），再是 L 个楼层，各有 R 行：“.”是空地，“#”是岩石，S 和 E 总共各一个。以“0 0 0”结束。',
  examples: {
    'poj-2251-detour': {
      name: '下去再上来',
      watch: '出口和起点在同一楼层，却隔着墙，要经过另外两个楼层才能到。',
    },
  },
};
