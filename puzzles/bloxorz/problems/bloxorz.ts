import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell-and-more',
  order: 10,
  source: { judge: 'POJ 3322', url: 'http://poj.org/problem?id=3322' },
};

export const examples = {
  'bloxorz-sample': `\
7 7
#######
#..X###
#..##O#
#....E#
#....E#
#.....#
#######
0 0
`,
  'bloxorz-detour': `\
9 14
##############
#...#####....#
#.X..EEE.....#
#....EEE..##.#
##.######.##.#
##..####.O...#
#....EE......#
#....EE..##..#
##############
0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Bloxorz',
  title: 'Bloxorz I',
  rules:
    'Roll a 1×1×2 block over its edges until it stands upright on the goal. No part of it may rest on a hole, and it may lie on fragile cells but not stand on one.',
  format:
    '“R C” (3 to 500 each), then R rows of . (floor), # (hole), E (fragile), one O (the goal), and one X (upright) or two that touch (lying). “0 0” ends the input.',
  examples: {
    'bloxorz-sample': {
      name: "The judge's sample",
      watch: 'A cell can hold three states now, one for each pose of the block.',
    },
    'bloxorz-detour': {
      name: 'The wrong pose',
      watch: 'The block passes the goal early, lying down, and must come back to it upright.',
    },
  },
};

export const zhHans: typeof en = {
  name: '立体推箱子',
  title: '立体推箱子',
  rules:
    '翻滚一个 1×1×2 的长方体，让它立在目标格上。任何部分都不能悬在空洞上；易碎格上只能躺，不能立。',
  format:
    '先是“R C”（均为 3 到 500），再是 R 行地图：“.”是地面，“#”是空洞，E 是易碎格，一个 O 是目标格，一个 X（立着）或相邻的两个 X（躺着）是长方体。以“0 0”结束。',
  examples: {
    'bloxorz-sample': {
      name: '原题样例',
      watch: '现在一格最多有三个状态，每种姿态一个。',
    },
    'bloxorz-detour': {
      name: '姿态不对',
      watch: '长方体很早就躺着经过了目标格，还得绕回来立上去。',
    },
  },
};
