import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 50,
  source: { judge: '一本通 1251', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1251' },
  twins: [
    { judge: 'OpenJudge NOI 2727' },
    { judge: 'Bailian 3726', url: 'http://bailian.openjudge.cn/practice/3726/' },
  ],
};

export const examples = {
  'ybt-1251-sample': `\
8 8
.@##...#
#....#.#
#.#.##..
..#.###.
#.#...#.
..###.#.
...#.*..
.#...###
6 5
.*.#.
.#...
..##.
.....
.#...
....@
9 6

.#..#.
.#.*.#
.####.
..#...
..#...
..#...
..#...
#.@.##
.#..#.
0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Fairy Isle',
  title: 'Medicine from the Fairy Isle',
  rules:
    "Walk from @ to the medicine in the fewest steps, round the monsters, or answer -1. The statement counts the first cell too, but the judge's answers do not.",
  format:
    '“M N” (1 to 20 each), then M rows of . (safe), # (monster), one @ (the start) and one * (the medicine). “0 0” ends the input.',
  examples: {
    'ybt-1251-sample': {
      name: "The judge's three samples",
      watch:
        'The first route has 11 cells and its answer is 10: steps are counted, whatever the statement says.',
    },
  },
};

export const zhHans: typeof en = {
  name: '仙岛求药',
  title: '仙岛求药',
  rules:
    '避开怪物，用最少的步数从“@”走到仙药，无解时输出 -1。题面说起点也算一格，但标准答案并不算。',
  format:
    '先是“M N”（均为 1 到 20），再是 M 行地图：“.”是安全的格子，“#”是怪物，起点“@”和仙药“*”各一个。以“0 0”结束。',
  examples: {
    'ybt-1251-sample': {
      name: '原题的三组样例',
      watch: '第一组的路线有 11 格，答案却是 10：不管题面怎么说，数的都是步数。',
    },
  },
};
