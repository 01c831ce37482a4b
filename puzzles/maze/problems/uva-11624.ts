import { count } from '../../../lib/words/en/format';
import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'deadline',
  order: 20,
  source: { judge: 'UVa 11624', url: 'https://onlinejudge.org/external/116/11624.pdf' },
};

export const examples = {
  'uva-11624-two-fires': `\
1
9 17
#################
#F......#.......#
#.......#.......#
#.....J.........#
........#.......#
#.......#........
#####.###.......#
#F......#.......#
#################
`,
  'uva-11624-sample': `\
2
4 4
####
#JF#
#..#
#..#
3 3
###
#J.
#.F
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Fire!',
  title: 'Fire!',
  rules:
    'Get Joe off the board in the fewest minutes, counting the step out, or answer “IMPOSSIBLE”. Fire spreads a cell a minute, and he must reach each cell strictly before it.',
  format:
    'The number of cases, then for each “R C” (1 to 1000 each) and R rows of . (floor), # (wall), F (fire) and one J (Joe).',
  counting: {
    amount: (amount) => count(Number(amount), 'minute'),
    reason: 'With the step off the board',
  },
  examples: {
    'uva-11624-two-fires': {
      name: 'Two fires',
      watch:
        'Both fires spread as one red wave. It shuts the left exit, and chases Joe to the right one.',
    },
    'uva-11624-sample': {
      name: "The judge's two samples",
      watch:
        'Joe keeps a step ahead of the first fire. The second reaches each way out as soon as he does.',
    },
  },
};

export const zhHans: typeof en = {
  name: '大火',
  title: '大火！',
  rules:
    '让 Joe 尽快逃出地图，迈出边界也算一步，无解时输出“IMPOSSIBLE”。火每分钟蔓延一格，他必须严格早于火到达每一格。',
  format:
    '先是数据组数。每组先是“R C”（均为 1 到 1000），再是 R 行地图：“.”是地面，“#”是墙，F 是火，唯一的 J 是 Joe。',
  counting: { amount: (amount) => `${amount} 分钟`, reason: '算上迈出边界的一步' },
  examples: {
    'uva-11624-two-fires': {
      name: '两处起火',
      watch: '两处火合成红色的一波，先封住左边的出口，再追着 Joe 往右跑。',
    },
    'uva-11624-sample': {
      name: '原题的两组样例',
      watch: '第一组 Joe 始终比火快一步；第二组火和他同时到出口，逃不掉。',
    },
  },
};
