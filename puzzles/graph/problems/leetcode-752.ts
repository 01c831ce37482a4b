import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'graph',
  order: 20,
  source: { judge: 'LeetCode 752', url: 'https://leetcode.com/problems/open-the-lock/' },
};

export const examples = {
  'leetcode-752-sample': `\
deadends = ["0201","0101","0102","1212","2002"], target = "0202"
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Open the Lock',
  title: 'Open the Lock',
  rules:
    'Get from 0000 to the target without ever showing a dead end. A move turns one wheel by one, and 9 is next to 0. Count the fewest moves, or answer -1.',
  state: 'The four digits on the lock.',
  format:
    '“deadends = ["…", …], target = "…"”: 1 to 500 dead ends and a target, of four digits each.',
  examples: {
    'leetcode-752-sample': {
      name: "The judge's sample",
      watch: 'Each point is a code. Dead ends block every route of four turns, so it takes six.',
    },
  },
};

export const zhHans: typeof en = {
  name: '打开转盘锁',
  title: '打开转盘锁',
  rules:
    '从 0000 转到目标，途中不能出现死亡数字。每次把一个拨轮转一格，9 和 0 相邻。求最少次数，无解时输出 -1。',
  state: '锁上的四位数字。',
  format: '“deadends = ["…", …], target = "…"”：1 到 500 个死亡数字和一个目标，都是四位。',
  examples: {
    'leetcode-752-sample': {
      name: '原题样例',
      watch: '每个点是一个密码。四步的走法全被死亡数字挡住，只好转六次。',
    },
  },
};
