import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 20,
  source: { judge: '一本通 1254', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1254' },
  twins: [{ judge: 'OpenJudge NOI 6264' }],
};

export const examples = {
  'ybt-1254-trap': `\
9 15
...............
....#######....
..........#....
..........#....
......S...#.T..
..........#....
..........#....
....#######....
...............
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Get Out of the Maze',
  title: 'Get Out of the Maze',
  rules:
    'Walk from S to T in the fewest steps, round the walls. The statement gives no answer for a maze with no way: our choice is to print nothing.',
  format: '“n m” (1 to 100 each), then n rows of . (floor), # (wall), one S and one T.',
  examples: {
    'ybt-1254-trap': {
      name: 'A pocket',
      watch:
        'Heading straight for T leads into the pocket. The wave fills it, and goes round it too.',
    },
  },
};

export const zhHans: typeof en = {
  name: '走出迷宫',
  title: '走出迷宫',
  rules: '绕开墙，用最少的步数从 S 走到 T。题面没有规定无解时输出什么，我们选择不输出。',
  format: '先是“n m”（均为 1 到 100），再是 n 行地图：“.”是地面，“#”是墙，S 和 T 各一个。',
  examples: {
    'ybt-1254-trap': {
      name: '口袋',
      watch: '直奔 T 会走进口袋。搜索把口袋填满，同时也从外面绕了过去。',
    },
  },
};
