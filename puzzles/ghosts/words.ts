import { letter } from '../../lib/words/marks';
import type { PuzzleWords, ToldPart } from '../common/parts';

const placesOf = (parts: ToldPart[]): string =>
  parts.map(({ part, asCell }) => `${letter(part + 1)} ${asCell}`).join(' ');

export const en = {
  state: "The cells of all the ghosts, in order. The board's colours follow ghost a.",
  estimate:
    'The rows and columns from home of the ghost that is farthest from it, since all move at once.',
  marks: {
    corridor: 'corridor',
    ghost: 'ghost',
    home: "ghost's goal",
  },
  faults: {
    'ghosts-miscounted': (said: string, found: string) =>
      `n is ${said}, but the letters on the board make it ${found}`,
  },
  refusals: {
    'ghosts-collide': () => `two ghosts would end on one cell`,
    'ghosts-swap': () => `two ghosts would swap cells`,
  },
  fields: {
    others: {
      name: 'other ghosts',
      about: 'A byte for each ghost after the first: row × columns + column.',
      part: (part: number, value: number) =>
        `Ghost ${letter(part + 1)} is on cell ${String(value)}.`,
      summary: (parts: ToldPart[]) => placesOf(parts),
    },
  },
  omitted: {
    others: "the other ghosts' cells",
  },
  classic: {
    'ghosts-table': (a: string, b: string, c: string) =>
      `Each ghost's cell as one number indexes a table of distances:\ndis[${a}][${b}][${c}]`,
  },
  slips: {
    'swaps-allowed': 'Two ghosts may swap cells',
    'no-following': 'A ghost may not enter a cell that another is leaving',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '所有鬼的位置（按顺序）。地图上的颜色跟随鬼 a。',
  estimate: '离目标最远的那个鬼的曼哈顿距离，因为所有鬼同时移动。',
  marks: {
    corridor: '走廊',
    ghost: '鬼',
    home: '鬼的目标',
  },
  faults: {
    'ghosts-miscounted': (said, found) => `n 是 ${said}，地图上的字母却表示有 ${found} 个鬼`,
  },
  refusals: {
    'ghosts-collide': () => `两个鬼会停在同一格`,
    'ghosts-swap': () => `两个鬼会互换位置`,
  },
  fields: {
    others: {
      name: '其余的鬼',
      about: '第一个之后的每个鬼占一个字节：行号 × 列数 + 列号。',
      part: (part, value) => `鬼 ${letter(part + 1)} 在第 ${String(value)} 格。`,
      summary: (parts) => placesOf(parts),
    },
  },
  omitted: {
    others: '其余鬼的位置',
  },
  classic: {
    'ghosts-table': (a, b, c) =>
      `把每个鬼的位置编成一个数，作为距离数组的下标：\ndis[${a}][${b}][${c}]`,
  },
  slips: {
    'swaps-allowed': '允许两个鬼互换位置',
    'no-following': '不允许走进别的鬼正在离开的格子',
  },
};
