import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'many-starts',
  order: 30,
  source: { judge: 'LeetCode 994', url: 'https://leetcode.com/problems/rotting-oranges/' },
};

export const examples = {
  'leetcode-994-spared': `\
grid = [[2,1,1,1,0,1,1,1,0,1],[1,1,0,1,0,1,1,1,1,0],[1,1,0,1,1,1,1,0,1,1],[1,1,0,0,0,1,0,1,1,1],[1,1,1,1,0,1,1,1,1,1],[1,0,1,1,1,1,0,1,1,2]]
`,
  'leetcode-994-sample': `\
grid = [[2,1,1],[1,1,0],[0,1,1]]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Rotting Oranges',
  title: 'Rotting Oranges',
  rules:
    'Each minute, rot spreads to the fresh oranges among its four neighbours. Count the minutes until none is fresh, or answer -1 if one never rots.',
  state: 'The cell of a rotten orange.',
  format: '“grid = [[…], …]”: 1 to 10 a side, of 0 (empty), 1 (fresh) and 2 (rotten).',
  refusals: { wall: () => 'that cell is empty, with no orange to rot' },
  examples: {
    'leetcode-994-spared': {
      name: 'One stays fresh',
      watch: 'Two waves meet, but neither reaches the top right orange, so the answer is -1.',
    },
    'leetcode-994-sample': {
      name: "The judge's sample",
      watch: 'A layer is a minute: the far corner rots in the fourth.',
    },
  },
};

export const zhHans: typeof en = {
  name: '腐烂的橘子',
  title: '腐烂的橘子',
  rules: '每分钟，烂橘子会让上下左右的新鲜橘子腐烂。求全部腐烂要几分钟，有橘子永远不烂则输出 -1。',
  state: '一个烂橘子所在的格子。',
  format: '“grid = [[…], …]”：边长为 1 到 10，0 是空格，1 是新鲜橘子，2 是烂橘子。',
  refusals: { wall: () => '那一格是空的，没有橘子可烂' },
  examples: {
    'leetcode-994-spared': {
      name: '漏掉一个',
      watch: '两波在中间相遇，却都到不了右上角的橘子，所以答案是 -1。',
    },
    'leetcode-994-sample': {
      name: '原题样例',
      watch: '一层就是一分钟，右下角在第 4 分钟腐烂。',
    },
  },
};
