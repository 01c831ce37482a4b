import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 50,
  source: { judge: 'Luogu P1379', url: 'https://www.luogu.com.cn/problem/P1379' },
};

export const examples = {
  'luogu-p1379-farthest': `\
867205341
`,
  'luogu-p1379-sample': `\
283104765
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Tiles in a Ring',
  title: 'The Eight Puzzle',
  rules:
    'Slide the tiles until the rows read 123, 804 and 765, where 0 is the blank, and count the fewest moves. The goal can always be reached.',
  format: 'The digits 0 to 8, row by row, with no spaces.',
  examples: {
    'luogu-p1379-farthest': {
      name: 'Thirty moves',
      watch:
        'No board is farther. The rings swell and then thin out, as the 181,440 boards run out.',
    },
    'luogu-p1379-sample': {
      name: "The judge's sample",
      watch: 'Each point is a board, and the goal is on the fourth ring.',
    },
  },
};

export const zhHans: typeof en = {
  name: '八数码难题',
  title: '八数码难题',
  rules: '移动空格（用 0 表示），把三行排成 123、804、765，求最少步数。保证有解。',
  format: '逐行给出数字 0 到 8，中间没有空格。',
  examples: {
    'luogu-p1379-farthest': {
      name: '三十步',
      watch: '这是最远的局面之一。181440 种局面快搜完时，每圈的状态由多变少。',
    },
    'luogu-p1379-sample': {
      name: '原题样例',
      watch: '每个点是一个局面，目标在第四圈上。',
    },
  },
};
