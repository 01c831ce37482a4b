import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 120,
  source: { judge: 'Luogu P1443', url: 'https://www.luogu.com.cn/problem/P1443' },
};

export const examples = {
  'luogu-p1443-octagon': `\
41 41 21 21
`,
  'luogu-p1443-sample': `\
3 3 1 1
`,
};

export const en: ProblemWords<typeof examples> = {
  name: "The Knight's Reach",
  title: "The Knight's Reach",
  rules:
    'Print the fewest jumps that a knight needs to each square of an empty board, with -1 for any out of reach. There is no goal, so the search runs until the queue is empty.',
  format:
    "“n m x y”: the rows and columns (1 to 400 each), then the knight's row and column, from 1.",
  examples: {
    'luogu-p1443-octagon': {
      name: 'An octagon',
      watch:
        'Each jump changes the colour of the square, so a layer is speckled. From afar it is an octagon.',
    },
    'luogu-p1443-sample': {
      name: "The judge's sample",
      watch: 'On 3×3 the knight goes round the rim, and never lands in the centre.',
    },
  },
};

export const zhHans: typeof en = {
  name: '马的遍历',
  title: '马的遍历',
  rules:
    '在空棋盘上，输出马跳到每一格的最少步数，到不了的格子输出 -1。没有终点，搜索一直进行到队列为空。',
  format: '“n m x y”：行数和列数（均为 1 到 400），再是马所在的行和列，从 1 开始。',
  examples: {
    'luogu-p1443-octagon': {
      name: '八边形',
      watch: '每跳一步，格子的黑白就换一次，所以每层都是斑点状的。远看是一个八边形。',
    },
    'luogu-p1443-sample': {
      name: '原题样例',
      watch: '在 3×3 的棋盘上，马只能绕着边跳，永远到不了中心。',
    },
  },
};
