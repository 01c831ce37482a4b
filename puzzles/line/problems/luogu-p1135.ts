import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'numbers',
  order: 20,
  source: { judge: 'Luogu P1135', url: 'https://www.luogu.com.cn/problem/P1135' },
};

export const examples = {
  'luogu-p1135-next-floor': `\
16 8 9
7 5 5 3 1 7 4 7 1 6 2 7 5 7 3 2
`,
  'luogu-p1135-sample': `\
5 1 5
3 3 1 2 5
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'The Strange Lift',
  title: 'The Strange Lift',
  rules:
    'From floor i the lift goes exactly Kᵢ floors up or down, if that floor exists. Get from A to B in the fewest presses, or answer -1.',
  state: 'The floor that the lift is on.',
  format: '“N A B” (N is 1 to 200, and floors count from 1), then K₁ to Kₙ, each 0 to N.',
  examples: {
    'luogu-p1135-next-floor': {
      name: 'One floor up',
      watch: 'Floor 9 is next to floor 8 on the line, but seven jumps away.',
    },
    'luogu-p1135-sample': {
      name: "The judge's sample",
      watch: 'The arcs go one way: up to 4, down to 2 and up to 5.',
    },
  },
};

export const zhHans: typeof en = {
  name: '奇怪的电梯',
  title: '奇怪的电梯',
  rules: '在第 i 楼只能恰好上或下 Kᵢ 楼，不能越界。求从 A 楼到 B 楼最少按几次按钮，无解时输出 -1。',
  state: '电梯所在的楼层。',
  format: '先是“N A B”（N 为 1 到 200，楼层从 1 开始），再是 K₁ 到 Kₙ，均为 0 到 N。',
  examples: {
    'luogu-p1135-next-floor': {
      name: '只上一楼',
      watch: '8 楼和 9 楼紧挨着，却要按七次才能到。',
    },
    'luogu-p1135-sample': {
      name: '原题样例',
      watch: '每条弧都是单向的：先上 4 楼，再下 2 楼，最后上 5 楼。',
    },
  },
};
