import { count } from '../../../lib/words/en/format';
import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'graph',
  order: 10,
  source: { judge: 'CSES 1667', url: 'https://cses.fi/problemset/task/1667' },
};

export const examples = {
  'cses-1667-network': `\
18 23
1 2
1 3
1 4
2 3
2 5
3 6
4 6
4 7
5 8
6 9
7 10
8 9
8 11
9 12
10 13
10 14
13 14
11 15
12 18
15 18
12 16
14 16
16 17
`,
  'cses-1667-sample': `\
5 5
1 2
1 3
1 4
2 3
5 4
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Message Route',
  title: 'Message Route',
  rules:
    'Find a route from computer 1 to computer n through the fewest computers, and count both ends. Any such route is right. With no way the answer is “IMPOSSIBLE”.',
  state: 'A computer: one node of the graph.',
  format: '“n m” (2 to 100,000 computers, 1 to 200,000 links), then m two-way links “a b”.',
  counting: { amount: (amount) => count(Number(amount), 'computer'), reason: 'Counting both ends' },
  examples: {
    'cses-1667-network': {
      name: 'Eighteen computers',
      watch:
        'The wave spreads along links as it does across cells. A link to a visited computer adds nothing.',
    },
    'cses-1667-sample': {
      name: "The judge's sample",
      watch: 'Computers 2, 3 and 4 are one link away, and only 4 leads on to 5.',
    },
  },
};

export const zhHans: typeof en = {
  name: '消息传递',
  title: '消息传递',
  rules:
    '求从 1 号到 n 号电脑经过电脑最少的路径，两端都计入。任意一条都算对，无解时输出“IMPOSSIBLE”。',
  state: '一台电脑，也就是图上的一个点。',
  format: '先是“n m”（点数为 2 到 100000，边数为 1 到 200000），再是 m 条无向边“a b”。',
  counting: { amount: (amount) => `${amount} 台电脑`, reason: '首尾都算' },
  examples: {
    'cses-1667-network': {
      name: '十八台电脑',
      watch: '和网格上一样，沿着边一层层扩散，连向已访问点的边直接跳过。',
    },
    'cses-1667-sample': {
      name: '原题样例',
      watch: '2、3、4 号都是一步可达，只有 4 号通向 5 号。',
    },
  },
};
