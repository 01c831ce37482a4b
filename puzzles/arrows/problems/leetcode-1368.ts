import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'weights',
  order: 20,
  source: {
    judge: 'LeetCode 1368',
    url: 'https://leetcode.com/problems/minimum-cost-to-make-at-least-one-valid-path-in-a-grid/',
  },
};

export const examples = {
  'leetcode-1368-long-way': `\
grid = [[3,1,1,3,2,1,3],[3,4,2,3,4,1,3],[3,4,4,3,1,4,3],[1,4,4,1,4,4,2],[2,3,2,4,3,1,2]]
`,
  'leetcode-1368-sample': `\
grid = [[1,1,1,1],[2,2,2,2],[1,1,1,1],[2,2,2,2]]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Arrows',
  title: 'Minimum Cost to Make at Least One Valid Path in a Grid',
  rules:
    'Go from the top left to the bottom right at the least cost. Leaving a cell by its arrow is free, and by another side costs 1.',
  format: '“grid = [[…], …]”: 1 to 100 a side, of 1 (right), 2 (left), 3 (down) and 4 (up).',
  examples: {
    'leetcode-1368-long-way': {
      name: 'Long but cheap',
      watch:
        'The winding route changes one arrow. Any that goes only right and down changes three or more.',
    },
    'leetcode-1368-sample': {
      name: "The judge's sample",
      watch: 'Each row is one layer: moving along it is free, and each step down costs 1.',
    },
  },
};

export const zhHans: typeof en = {
  name: '箭头网格',
  title: '使网格图至少有一条有效路径的最小代价',
  rules: '求从左上角走到右下角的最小代价。顺着格子里的箭头走代价为 0，往其他方向走代价为 1。',
  format: '“grid = [[…], …]”：边长为 1 到 100，1、2、3、4 分别是向右、左、下、上的箭头。',
  examples: {
    'leetcode-1368-long-way': {
      name: '绕远更便宜',
      watch: '绕远路只需改一个箭头；只向右、向下走，至少要改三个。',
    },
    'leetcode-1368-sample': {
      name: '原题样例',
      watch: '每行恰好是一层：顺着箭头走不花代价，每向下一步代价加 1。',
    },
  },
};
