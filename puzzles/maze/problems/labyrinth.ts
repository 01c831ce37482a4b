import type { Facts, ProblemWords } from '../../common/parts';
import { caves, winding } from '../large-boards';

export const facts: Facts = {
  rung: 'cell',
  order: 10,
  source: { judge: 'CSES 1193', url: 'https://cses.fi/problemset/task/1193' },
};

export const examples = {
  'labyrinth-sample': `\
5 8
########
#.A#...#
#.##.#B#
#......#
########
`,
  'labyrinth-caves': () => caves(240, 320),
  'labyrinth-winding': () => winding(1000),
};

export const en: ProblemWords<typeof examples> = {
  name: 'Labyrinth',
  title: 'Labyrinth',
  rules: 'Walk from A to B in the fewest steps, round the walls. Any shortest route is right.',
  format: '“n m” (1 to 1000 each), then n rows of . (floor), # (wall), one A and one B.',
  examples: {
    'labyrinth-sample': {
      name: "The judge's sample",
      watch: 'A state is a cell, so each cell is visited once and every count is 1.',
    },
    'labyrinth-caves': {
      name: 'Caves, 240×320',
      watch: 'The frontier is everything at one distance: a diamond, frayed by the walls.',
    },
    'labyrinth-winding': {
      name: 'Half a million layers',
      watch:
        'One corridor through 1000×1000 cells: each layer is a single state. Zoom in to see it.',
    },
  },
};

export const zhHans: typeof en = {
  name: '迷宫',
  title: '迷宫',
  rules: '绕开墙，用最少的步数从 A 走到 B。任意一条最短路都算对。',
  format: '先是“n m”（均为 1 到 1000），再是 n 行地图：“.”是地面，“#”是墙，A 和 B 各一个。',
  examples: {
    'labyrinth-sample': {
      name: '原题样例',
      watch: '状态就是格子，所以每格只访问一次，计数都是 1。',
    },
    'labyrinth-caves': {
      name: '洞穴，240×320',
      watch: '同一层的格子到起点距离相等，连成一个被墙打碎的菱形。',
    },
    'labyrinth-winding': {
      name: '五十万层',
      watch: '一条走廊绕遍 1000×1000 的地图，每层只有一个状态。放大才看得清。',
    },
  },
};
