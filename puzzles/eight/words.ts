import { count, number } from '../../lib/words/en/format';
import type { PuzzleWords, ToldPart } from '../common/parts';

const orderOf = (parts: ToldPart[]): string => parts.map(({ value }) => value + 1).join('');

export const en = {
  state: "The blank's cell, and the order of the tiles.",
  estimate:
    'The rows and columns from each tile to its own place, summed over the tiles, since a move slides one tile by one cell.',
  ways: {
    'swap-rows': 'Swapping the rows (A)',
    'last-to-front': 'Moving the last column to the front (B)',
    'turn-middle': 'Turning the middle (C)',
  },
  faults: {
    'not-two-by-three': (rows: string, cols: string) =>
      `the board should be 2 by 3, but is ${rows} by ${cols}`,
  },
  marks: {
    tile: 'tile',
    blank: 'blank',
  },
  refusals: {
    'taken-for-unsolvable': () => 'the start is taken for unsolvable, so no move is tried',
  },
  fields: {
    clockwise: {
      name: 'tiles',
      about: 'Three bits a tile, its number less one, clockwise from the top left.',
      part: (part: number, value: number) =>
        `Place ${String(part + 1)} holds tile ${String(value + 1)}.`,
      summary: (parts: ToldPart[]) => `clockwise ${orderOf(parts)}`,
    },
    tiles: {
      name: 'tiles',
      summary: (parts: ToldPart[]) => `order ${orderOf(parts)}`,
      about: 'Three bits a tile, its number less one, row by row and skipping the blank.',
      part: (part: number, value: number) =>
        `Place ${String(part + 1)} in the order holds tile ${String(value + 1)}.`,
    },
  },
  omitted: {
    clockwise: 'the order of the tiles',
    tiles: 'the tiles',
  },
  classic: {
    permutation: (digits: string) => `With 9 for the blank, the board is a permutation:\n${digits}`,
    'permutation-rank': (rank: string) =>
      `Its rank among all 9! = 362,880, by Cantor's expansion, indexes a table of flags:\nvisited[${rank}]`,
  },
  slips: {
    'bottom-row-forwards': 'The bottom row is read from left to right',
    'zero-lost': 'The board is read as a number, which loses a leading 0',
    'rows-wrap': 'The blank wraps from the end of a row to the next',
    'blank-anywhere': 'The goal ignores where the blank is',
    'blank-counted': 'The blank is counted in the inversions',
  },
  reasons: {
    'odd-inversions': (inversions: string) =>
      `Read row by row without the blank, this board has ${count(inversions, 'inversion')}: pairs of tiles with the larger first. A slide along a row keeps the order. A slide along a column takes a tile past two others, which changes the count by 0 or 2. So it stays odd, and the goal's is 0.`,
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '空格的位置，加上数字的排列。',
  estimate: '每个数字到自己位置的曼哈顿距离之和，因为一步只能让一个数字移动一格。',
  ways: {
    'swap-rows': '交换两行（A）',
    'last-to-front': '最右列移到最左（B）',
    'turn-middle': '中间四格顺时针旋转（C）',
  },
  faults: {
    'not-two-by-three': (rows, cols) => `棋盘应为 2 行 3 列，却是 ${rows} 行 ${cols} 列`,
  },
  marks: {
    tile: '数字块',
    blank: '空格',
  },
  refusals: {
    'taken-for-unsolvable': () => '初始局面被当成无解，所以一步也没有试',
  },
  fields: {
    clockwise: {
      name: '数字排列',
      about: '从左上角起顺时针排列，每个数字减一后占三位。',
      part: (part, value) => `第 ${String(part + 1)} 个位置是 ${String(value + 1)}。`,
      summary: (parts) => `顺时针 ${orderOf(parts)}`,
    },
    tiles: {
      name: '数字排列',
      summary: (parts) => `排列 ${orderOf(parts)}`,
      about: '逐行排列并跳过空格，每个数字减一后占三位。',
      part: (part, value) => `排列中的第 ${String(part + 1)} 个数字是 ${String(value + 1)}。`,
    },
  },
  omitted: {
    clockwise: '数字的排列',
    tiles: '数字的排列',
  },
  classic: {
    permutation: (digits) => `把空格记为 9，局面就是一个排列：\n${digits}`,
    'permutation-rank': (rank) =>
      `用康托展开求出它在 9! = 362,880 个排列中的排名，以此为下标判重：\nvisited[${rank}]`,
  },
  slips: {
    'bottom-row-forwards': '第二行按从左到右读入',
    'zero-lost': '把棋盘当成整数读入，丢掉了开头的 0',
    'rows-wrap': '空格会从行末绕到下一行',
    'blank-anywhere': '判断目标时不管空格的位置',
    'blank-counted': '算逆序对时把空格也算上了',
  },
  reasons: {
    'odd-inversions': (inversions) =>
      `跳过空格逐行读，这个局面有 ${number(inversions)} 个逆序对（大数排在小数前面）。左右移动不改变顺序；上下移动让一个数字越过另外两个，逆序对数不变或增减 2。所以它始终是奇数，而目标的逆序对数是 0。`,
  },
};
