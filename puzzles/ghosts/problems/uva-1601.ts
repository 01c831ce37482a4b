import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'configuration',
  order: 35,
  source: { judge: 'UVa 1601', url: 'https://onlinejudge.org/external/16/1601.pdf' },
  twins: [
    { judge: 'POJ 3523', url: 'http://poj.org/problem?id=3523' },
    { judge: 'Aizu 1281' },
    { judge: 'Baekjoon 3901' },
    { judge: 'Live Archive 3888' },
  ],
};

export const examples = {
  'uva-1601-give-way': `\
9 4 2
#########
#aB   Ab#
## ######
#########
0 0 0
`,
  'uva-1601-sample': `\
5 5 2
#####
#A#B#
#   #
#b#a#
#####
16 4 3
################
## ########## ##
#    ABCcba    #
################
16 16 3
################
### ##    #   ##
##  #  ##   # c#
#  ## ########b#
# ##  # #   #  #
#  # ##   # # ##
##  a#  # # #  #
### ## #### ## #
##   #   #  #  #
#  ##### # ## ##
####   #B# #   #
##  C#   #   ###
#  # # ####### #
# ######  A##  #
#        #    ##
################
0 0 0
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Halloween Ghosts',
  title: 'The Morning after Halloween',
  rules:
    'Bring every ghost to its capital letter in the fewest steps. In a step all act at once, each moving to a neighbour or staying. No two may share a cell or swap cells.',
  format:
    '“w h n”, width first (4 to 16 each, and 1 to 3 ghosts), then h rows of # (wall), spaces (corridor), a to c (ghosts) and A to C (goals). “0 0 0” ends the input.',
  examples: {
    'uva-1601-give-way': {
      name: 'Giving way',
      watch: 'The ghosts cannot swap, so one ducks into the recess while the other passes.',
    },
    'uva-1601-sample': {
      name: "The judge's three samples",
      watch:
        'The ghosts move at once. A third ghost multiplies the states by about the number of cells.',
    },
  },
};

export const zhHans: typeof en = {
  name: '万圣节后的早晨',
  title: '万圣节后的早晨',
  rules:
    '用最少的步数让每个鬼回到对应的大写字母。每一步所有鬼同时移动一格或原地不动，不能走到同一格，也不能互换位置。',
  format:
    '先是“w h n”（先宽后高，均为 4 到 16；鬼有 1 到 3 个），再是 h 行地图：“#”是墙，空格是走廊，a 到 c 是鬼，A 到 C 是目标。以“0 0 0”结束。',
  examples: {
    'uva-1601-give-way': {
      name: '让路',
      watch: '两个鬼不能互换位置，只好一个躲进岔口，让另一个先过。',
    },
    'uva-1601-sample': {
      name: '原题的三组样例',
      watch: '几个鬼同时移动。每多一个鬼，状态数大约要再乘上空地的格数。',
    },
  },
};
