import type { PuzzleWords } from '../common/parts';

export const en = {
  state: 'Your cell, and nothing more.',
  marks: {
    'arrow-right': 'arrow to the right',
    arrow: 'arrow',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '只有所在的格子。',
  marks: {
    'arrow-right': '向右的箭头',
    arrow: '箭头',
  },
};
