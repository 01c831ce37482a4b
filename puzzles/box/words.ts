import type { PuzzleWords, ToldPart } from '../common/parts';

export const en = {
  state: "Your cell and the box's.",
  marks: {
    box: 'box',
    target: 'target',
  },
  refusals: {
    'box-blocked': () => `the box has no room to move`,
  },
  fields: {
    box: {
      name: 'box',
      about: "The box's cell: row × columns + column, counting from 0.",
      part: (_part: number, value: number) => `The box is on cell ${String(value)}.`,
      summary: ([box]: ToldPart[]) => `box on ${box?.asCell ?? ''}`,
    },
  },
  omitted: {
    box: "the box's cell",
  },
  classic: {
    'box-table': (row: string, col: string, boxRow: string, boxCol: string) =>
      `Your cell and the box's, from 0, index a table of pushes and moves:\nbest[${row}][${col}][${boxRow}][${boxCol}]`,
  },
  slips: {
    'pushes-alone': 'Only the pushes are minimised, not the moves as well',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '人的位置和箱子的位置。',
  marks: {
    box: '箱子',
    target: '目标位置',
  },
  refusals: {
    'box-blocked': () => `箱子前面没有空位`,
  },
  fields: {
    box: {
      name: '箱子位置',
      about: '箱子所在的格子：行号 × 列数 + 列号，从 0 开始。',
      part: (_part, value) => `箱子在第 ${String(value)} 格。`,
      summary: ([box]) => `箱子在 ${box?.asCell ?? ''}`,
    },
  },
  omitted: {
    box: '箱子的位置',
  },
  classic: {
    'box-table': (row, col, boxRow, boxCol) =>
      `以人和箱子的坐标（从 0 开始）为下标，记录推动次数和步数：\nbest[${row}][${col}][${boxRow}][${boxCol}]`,
  },
  slips: {
    'pushes-alone': '只让推的次数最少，没有再让总步数最少',
  },
};
