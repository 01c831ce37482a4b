import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 60,
  source: { judge: 'LeetCode 773', url: 'https://leetcode.com/problems/sliding-puzzle/' },
};

export const examples = {
  'leetcode-773-farthest': `\
board = [[4,5,0],[1,2,3]]
`,
  'leetcode-773-sample': `\
board = [[1,2,3],[4,0,5]]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Sliding Puzzle',
  title: 'Sliding Puzzle',
  rules:
    'Slide the tiles until the rows read 123 and 450, where 0 is the blank. Count the fewest moves, or answer -1.',
  format: '“board = [[…], […]]”: 2 rows of 3, holding 0 to 5 once each.',
  examples: {
    'leetcode-773-farthest': {
      name: 'The hardest board',
      watch:
        'All 360 boards in reach fit on the Map. The goal is alone on the last ring, 21 moves out.',
    },
    'leetcode-773-sample': {
      name: "The judge's sample",
      watch: 'The blank has three moves, and one of them solves the board.',
    },
  },
};

export const zhHans: typeof en = {
  name: '滑动谜题',
  title: '滑动谜题',
  rules: '移动空格（用 0 表示），把两行排成 123、450，求最少步数，无解时输出 -1。',
  format: '“board = [[…], […]]”：2 行 3 列，0 到 5 各出现一次。',
  examples: {
    'leetcode-773-farthest': {
      name: '最难的局面',
      watch: '能到达的 360 种局面都在状态图上，最外一圈只有目标，要走 21 步。',
    },
    'leetcode-773-sample': {
      name: '原题样例',
      watch: '空格有三种走法，其中一种一步到位。',
    },
  },
};
