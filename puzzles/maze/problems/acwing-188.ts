import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell',
  order: 130,
  source: { judge: 'AcWing 188', url: 'https://www.acwing.com/problem/content/190/' },
  twins: [
    { judge: 'Luogu P10491', url: 'https://www.luogu.com.cn/problem/P10491' },
    { judge: 'CH 2906' },
  ],
};

export const examples = {
  'acwing-188-fences': `\
15 8
....*....**....
....*....**..H.
....*....**....
....*....**....
....*....**....
....*....**....
.K..*....*.....
....*....**....
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'The Chivalrous Cow',
  title: 'The Chivalrous Cow',
  rules:
    "Bring the cow to the hay in the fewest knight's jumps. Only the cell that she lands on must be free. A way is promised. Where there is none, our choice is -1.",
  format:
    '“C R”, columns first (1 to 150 each), then R rows of . (open), * (obstacle), one K (the cow) and one H (the hay).',
  examples: {
    'acwing-188-fences': {
      name: 'Two fences',
      watch:
        'She clears a fence that is one cell thick anywhere, and the thick one only where it is thin.',
    },
  },
};

export const zhHans: typeof en = {
  name: '武士风度的牛',
  title: '武士风度的牛',
  rules:
    '牛像马一样跳“日”字，用最少的步数跳到草。只要落点没有障碍就行，不会蹩马腿。题目保证有解；如果无解，我们选择输出 -1。',
  format:
    '先是“C R”，列数在前（均为 1 到 150），再是 R 行地图：“.”是空地，“*”是障碍，K（牛）和 H（草）各一个。',
  examples: {
    'acwing-188-fences': {
      name: '两道篱笆',
      watch: '一格厚的篱笆哪里都跳得过，两格厚的只能从薄的地方过。',
    },
  },
};
