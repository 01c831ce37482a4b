import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'graph',
  order: 30,
  source: { judge: 'POJ 3126', url: 'http://poj.org/problem?id=3126' },
  twins: [{ judge: 'SPOJ PPATH' }, { judge: 'UVa 12101' }],
};

export const examples = {
  'poj-3126-sample': `\
3
1033 8179
1373 8017
1033 1033
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Prime Path',
  title: 'Prime Path',
  rules:
    'Turn one prime into another in the fewest changes of a single digit. Every number on the way must be prime, with no leading 0.',
  state: 'A four-digit prime.',
  format: 'The number of cases (1 to 100), then two four-digit primes for each.',
  examples: {
    'poj-3126-sample': {
      name: "The judge's three samples",
      watch:
        'Each point is a prime. The rings grow so fast that 8179 is only six changes from 1033.',
    },
  },
};

export const zhHans: typeof en = {
  name: '素数路径',
  title: '素数路径',
  rules: '每次改一位数字，用最少的次数把一个素数变成另一个。途中的数都必须是素数，且不能有前导零。',
  state: '一个四位素数。',
  format: '先是数据组数（1 到 100），每组是两个四位素数。',
  examples: {
    'poj-3126-sample': {
      name: '原题的三组样例',
      watch: '每个点是一个素数。每圈扩张得很快，从 1033 到 8179 只要改六次。',
    },
  },
};
