import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 30,
  source: { judge: 'POJ 2946', url: 'http://poj.org/problem?id=2946' },
  twins: [{ judge: 'SPOJ WARE' }, { judge: 'Live Archive 3528' }],
};

export const examples = {
  'warehouse-sample': `\
5 5 3
.2..E
...2.
4....
....4
..2..
0 0 0
`,
  'warehouse-bridges': `\
8 8 1
3..2...E
4.....33
....4...
...2....
...2....
.2...34.
.2.2..4.
3...2..4
0 0 0
`,
  'warehouse-dead-end': `\
6 6 1
...2.E
.3....
....33
..2...
4..34.
4.....
0 0 0
`,
  'warehouse-huge': `\
8 6 8
E.22..32
2.2..22.
...22...
2..23..2
..2.2422
22..3..2
.22222..
....222.
0 0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Warehouse',
  title: 'The Warehouse',
  rules:
    'The floor is poisoned. Walk on crates to the exit in the fewest steps. You may topple the standing crate under you: one of height h needs h cells of bare floor, covers them for good, and leaves you on the first.',
  format:
    '“n row col” (n is 1 to 8; the start counts from 1), then n rows of . (floor), 2 3 4 (a crate of that height) and one E (the exit). “0 0 0” ends the input.',
  examples: {
    'warehouse-sample': {
      name: "The judge's sample",
      watch: 'Only 45 states, few enough to follow one by one.',
    },
    'warehouse-bridges': {
      name: 'Bridges',
      watch:
        'The board soon runs out of new cells. The Map shows the states: old cells, with other crates toppled.',
    },
    'warehouse-dead-end': {
      name: 'No way out',
      watch: 'The frontier swells, then dies away. Only then is “Impossible.” certain.',
    },
    'warehouse-huge': {
      name: '62 million states',
      watch: 'A legal 8×8 board, and the largest search known on one.',
    },
  },
};

export const zhHans: typeof en = {
  name: '仓库',
  title: '仓库',
  rules:
    '地面有毒，只能踩着箱子，用最少的步数走到出口。脚下立着的箱子可以推倒：高为 h 的箱子需要前方 h 格都是空的地面，倒下后一直盖住这些格子，人落在其中第一格。',
  format:
    '先是“n row col”（n 为 1 到 8，起点坐标从 1 开始），再是 n 行地图：“.”是地面，2、3、4 是相应高度的箱子，一个 E 是出口。以“0 0 0”结束。',
  examples: {
    'warehouse-sample': {
      name: '原题样例',
      watch: '只有 45 个状态，可以一个一个看。',
    },
    'warehouse-bridges': {
      name: '搭桥',
      watch: '地图上很快就没有新格子了。状态图画出的才是状态：格子相同，倒下的箱子不同。',
    },
    'warehouse-dead-end': {
      name: '无路可走',
      watch: '每层的状态先增后减，直到一个不剩，才能确定输出“Impossible.”。',
    },
    'warehouse-huge': {
      name: '6200 万个状态',
      watch: '一张合法的 8×8 地图，搜索量是这个规模下已知最大的。',
    },
  },
};
