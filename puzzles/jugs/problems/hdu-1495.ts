import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'numbers',
  order: 40,
  source: { judge: 'HDU 1495', url: 'https://acm.hdu.edu.cn/showproblem.php?pid=1495' },
  twins: [{ judge: 'Jobdu 1457' }],
};

export const examples = {
  'hdu-1495-fifteen': `\
16 7 9
0 0 0
`,
  'hdu-1495-sample': `\
7 4 3
4 1 3
0 0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Splitting the Cola',
  title: 'Splitting the Cola',
  rules:
    'Share a full bottle using two empty cups, so that two of the three hold half each. A pour goes on until one is empty or the other full. Count the fewest pours, or answer “NO”.',
  state: 'The amounts in the two cups. The bottle holds the rest.',
  format:
    '“S N M”: the sizes of the bottle (at most 100) and the cups, with S = N + M. “0 0 0” ends the input.',
  examples: {
    'hdu-1495-fifteen': {
      name: 'Fifteen pours',
      watch: 'There is hardly a choice: two thin chains of states zigzag across the grid.',
    },
    'hdu-1495-sample': {
      name: "The judge's two samples",
      watch:
        'An odd 7 cannot be halved. With 4, one half appears after two pours, and the other needs a third.',
    },
  },
};

export const zhHans: typeof en = {
  name: '非常可乐',
  title: '非常可乐',
  rules:
    '用两个空杯平分一满瓶可乐，让三个容器中的两个各装一半。每次都要倒到倒空或倒满为止。求最少倒几次，无解时输出“NO”。',
  state: '两个杯子里的量，其余都在瓶里。',
  format: '“S N M”：瓶子（不超过 100）和两个杯子的容量，S = N + M。以“0 0 0”结束。',
  examples: {
    'hdu-1495-fifteen': {
      name: '倒十五次',
      watch: '几乎没有分支，两条状态链在网格上来回折返。',
    },
    'hdu-1495-sample': {
      name: '原题的两组样例',
      watch: '7 是奇数，无法平分。4 倒两次就量出了一半，但要倒第三次才算分好。',
    },
  },
};
