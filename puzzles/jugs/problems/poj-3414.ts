import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'numbers',
  order: 30,
  source: { judge: 'POJ 3414', url: 'http://poj.org/problem?id=3414' },
};

export const examples = {
  'poj-3414-thirds': `\
6 9 4
`,
  'poj-3414-sample': `\
3 5 4
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Pots',
  title: 'Pots',
  rules:
    'Two pots start empty. Fill one, empty one, or pour one into the other as far as it goes, until either holds C litres. Any shortest list is right. With no way the answer is “impossible”.',
  state: 'The amounts in the two pots.',
  format:
    "“A B C”: the pots' sizes and the amount wanted, 1 to 100 each. C fits in the larger pot.",
  examples: {
    'poj-3414-thirds': {
      name: 'Multiples of three',
      watch:
        'Every amount is a multiple of 3, so the search ends after ten states without finding 4.',
    },
    'poj-3414-sample': {
      name: "The judge's sample",
      watch: 'One pot is always full or empty, so the search keeps to the rim of the grid.',
    },
  },
};

export const zhHans: typeof en = {
  name: '两个水壶',
  title: '两个水壶',
  rules:
    '两个壶起初都是空的。每次可以装满一个、倒空一个，或把一个倒入另一个，直到倒空或倒满。要让任一个壶恰有 C 升，任意最短方案都算对，无解时输出“impossible”。',
  state: '两个壶里的水量。',
  format: '“A B C”：两个壶的容量和目标水量，均为 1 到 100，C 不超过较大的容量。',
  examples: {
    'poj-3414-thirds': {
      name: '都是 3 的倍数',
      watch: '水量总是 3 的倍数，十个状态搜完也量不出 4 升。',
    },
    'poj-3414-sample': {
      name: '原题样例',
      watch: '总有一个壶是满的或空的，所以状态都在网格的边上。',
    },
  },
};
