import { count, number } from '../../lib/words/en/format';
import type { PuzzleWords, ToldPart } from '../common/parts';

const orderOf = (parts: ToldPart[]): string => parts.map(({ value }) => value + 1).join('');

export const en = {
  state: "The blank's cell, and the order of the tiles.",
  estimate:
    'The rows and columns from each tile to its own place, summed over the tiles, since a move slides one tile by one cell.',
  marks: {
    tile: 'tile',
    blank: 'blank',
  },
  refusals: {
    'taken-for-unsolvable': () => 'the start is taken for unsolvable, so no move is tried',
  },
  fields: {
    tiles: {
      name: 'tiles',
      summary: (parts: ToldPart[]) => `order ${orderOf(parts)}`,
      about: 'Three bits a tile, its number less one, row by row and skipping the blank.',
      part: (part: number, value: number) =>
        `Place ${String(part + 1)} in the order holds tile ${String(value + 1)}.`,
    },
  },
  omitted: {
    tiles: 'the tiles',
  },
  classic: {
    permutation: (digits: string) => `With 9 for the blank, the board is a permutation:\n${digits}`,
    'permutation-rank': (rank: string) =>
      `Its rank among all 9! = 362,880, by Cantor's expansion, indexes a table of flags:\nvisited[${rank}]`,
  },
  slips: {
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
  marks: {
    tile: '数字块',
    blank: '空格',
  },
  refusals: {
    'taken-for-unsolvable': () => '初始局面被当成无解，所以一步也没有试',
  },
  fields: {
    tiles: {
      name: '数字排列',
      summary: (parts) => `排列 ${orderOf(parts)}`,
      about: '逐行排列并跳过空格，每个数字减一后占三位。',
      part: (part, value) => `排列中的第 ${String(part + 1)} 个数字是 ${String(value + 1)}。`,
    },
  },
  omitted: {
    tiles: '数字的排列',
  },
  classic: {
    permutation: (digits) => `把空格记为 9，局面就是一个排列：\n${digits}`,
    'permutation-rank': (rank) =>
      `用康托展开求出它在 9! = 362,880 个排列中的排名，以此为下标判重：\nvisited[${rank}]`,
  },
  slips: {
    'rows-wrap': '空格会从行末绕到下一行',
    'blank-anywhere': '判断目标时不管空格的位置',
    'blank-counted': '算逆序对时把空格也算上了',
  },
  reasons: {
    'odd-inversions': (inversions) =>
      `跳过空格逐行读，这个局面有 ${number(inversions)} 个逆序对（大数排在小数前面）。左右移动不改变顺序；上下移动让一个数字越过另外两个，逆序对数不变或增减 2。所以它始终是奇数，而目标的逆序对数是 0。`,
  },
};
