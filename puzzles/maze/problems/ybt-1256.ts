import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 40,
  source: { judge: '一本通 1256', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1256' },
  twins: [{ judge: 'OpenJudge NOI 7218' }, { judge: 'AcWing 1101' }],
};

export const examples = {
  'ybt-1256-gap': `\
2
7 11
S..........
.#########.
.#.......#.
.#.#####.#.
.#.#.E...#.
.#.#######.
...........
7 11
S..........
.#########.
.#.......#.
.#.#####.#.
.#.#.E...#.
.#########.
...........
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Flowers for Algernon',
  title: 'Flowers for Algernon',
  rules:
    'Bring the mouse from S to the cheese at E in the fewest steps, round the walls. With no way the answer is “oop!”.',
  format:
    'The number of cases (1 to 10). Each is “R C” (2 to 200 each), then R rows of . (floor), # (wall), one S and one E.',
  examples: {
    'ybt-1256-gap': {
      name: 'One gap, then none',
      watch:
        'The cases differ in one wall. In the second the queue runs dry, and only then is “oop!” certain.',
    },
  },
};

export const zhHans: typeof en = {
  name: '献给阿尔吉侬的花束',
  title: '献给阿尔吉侬的花束',
  rules: '绕开墙，让老鼠用最少的步数从 S 走到奶酪 E。无解时输出“oop!”。',
  format:
    '先是数据组数（1 到 10）。每组先是“R C”（均为 2 到 200），再是 R 行地图：“.”是地面，“#”是墙，S 和 E 各一个。',
  examples: {
    'ybt-1256-gap': {
      name: '堵上唯一的缺口',
      watch: '两组数据只差一堵墙。第二组要等队列空了，才能确定输出“oop!”。',
    },
  },
};
