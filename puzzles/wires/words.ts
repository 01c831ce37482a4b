import type { PuzzleWords } from '../common/parts';

export const en = {
  state: 'A corner of the squares, not a square.',
  marks: {
    'falling-wire': 'falling wire',
    'rising-wire': 'rising wire',
    'turned-wire': 'turned',
  },
  slips: {
    'corner-for-square': "A corner's coordinates are used for the square that a move crosses",
  },
  reasons: {
    'odd-corner': () =>
      `A diagonal move changes the row and the column by one each, so their sum stays even. At the far corner it is odd.`,
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '方格的一个顶点，而不是方格本身。',
  marks: {
    'falling-wire': '右下斜线',
    'rising-wire': '右上斜线',
    'turned-wire': '已旋转',
  },
  slips: {
    'corner-for-square': '把顶点坐标直接当成了要经过的方格坐标',
  },
  reasons: {
    'odd-corner': () => `斜着走一步，行和列各变 1，两者之和始终是偶数，而右下角的行列之和是奇数。`,
  },
};
