import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'deadline',
  order: 10,
  source: { judge: 'CSES 1194', url: 'https://cses.fi/problemset/task/1194' },
};

export const examples = {
  'cses-1194-far-exit': `\
9 15
######.########
#.M......#....#
####.###.#.##.#
#....#...#.#..#
#.####.A...#.##
#......#.###..#
#.####.#...##.#
#....#...#..#..
###############
`,
  'cses-1194-sample': `\
5 8
########
#M..A..#
#.#.M#.#
#M#..#..
#.######
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Monsters',
  title: 'Monsters',
  rules:
    'Reach any cell on the border, or answer “NO”. The monsters are as fast as you, so enter a cell only strictly before any of them can. Any safe route of at most n·m steps is right.',
  format:
    '“n m” (1 to 1000 each), then n rows of . (floor), # (wall), M (monsters) and one A (you).',
  examples: {
    'cses-1194-far-exit': {
      name: 'The far exit',
      watch:
        'The red wave takes the near exit first. Yours stays ahead of it all the way to the far one.',
    },
    'cses-1194-sample': {
      name: "The judge's sample",
      watch:
        'The red wave is everywhere that a monster could be. Only the way to the right stays ahead of it.',
    },
  },
};

export const zhHans: typeof en = {
  name: '怪物',
  title: '怪物',
  rules:
    '走到边界上任意一格，无解时输出“NO”。怪物和你一样快，所以每一格都必须严格早于怪物到达。不超过 n·m 步的安全路线都算对。',
  format:
    '先是“n m”（均为 1 到 1000），再是 n 行地图：“.”是地面，“#”是墙，M 是怪物，唯一的 A 是你。',
  examples: {
    'cses-1194-far-exit': {
      name: '舍近求远',
      watch: '红色的一波抢先占了近处的出口，只能赶在它前面跑向远处的那个。',
    },
    'cses-1194-sample': {
      name: '原题样例',
      watch: '红色是怪物可能到达的范围，只有往右走才来得及。',
    },
  },
};
