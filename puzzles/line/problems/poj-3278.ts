import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'numbers',
  order: 10,
  source: { judge: 'POJ 3278', url: 'http://poj.org/problem?id=3278' },
  twins: [
    { judge: 'AcWing 1100' },
    { judge: '一本通 1253', url: 'https://ybt.ssoier.cn/problem_show.php?pid=1253' },
    { judge: 'HDU 2717' },
  ],
};

export const examples = {
  'poj-3278-overshoot': `\
3 23
`,
  'poj-3278-sample': `\
5 17
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Catch That Cow',
  title: 'Catch That Cow',
  rules: 'Get from N to K in the fewest moves. From x you may go to x − 1, x + 1 or 2x.',
  state: 'Your point on the line.',
  format: '“N K”, each 0 to 100,000.',
  examples: {
    'poj-3278-overshoot': {
      name: 'Past the cow',
      watch: 'Three doublings leap past the cow to 24, and one step comes back.',
    },
    'poj-3278-sample': {
      name: "The judge's sample",
      watch:
        'Short arcs are steps and long ones are doublings. Four moves reach 17, and one of them goes back.',
    },
  },
};

export const zhHans: typeof en = {
  name: '抓住那头牛',
  title: '抓住那头牛',
  rules: '用最少的步数从 N 走到 K。每步可以从 x 走到 x − 1、x + 1 或 2x。',
  state: '在数轴上的位置。',
  format: '“N K”，均为 0 到 100000。',
  examples: {
    'poj-3278-overshoot': {
      name: '跳过头再回来',
      watch: '连续翻倍三次，越过牛跳到 24，再退一步。',
    },
    'poj-3278-sample': {
      name: '原题样例',
      watch: '短弧是走一步，长弧是翻倍。四步到达 17，其中有一步是后退。',
    },
  },
};
