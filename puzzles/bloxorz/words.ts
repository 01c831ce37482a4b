import type { PuzzleWords, ToldPart } from '../common/parts';

export const en = {
  state: "The block's top left cell, and one of three poses.",
  estimate:
    "Half the rows and columns between the block's top left cell and the goal, rounded up, since a roll covers two cells at most.",
  marks: {
    hole: 'hole',
    fragile: 'fragile',
    block: 'block',
  },
  faults: {
    'not-a-block': () => 'the block is one X, or two that touch',
  },
  refusals: {
    'block-off-board': () => 'the block would roll off the board',
    'block-on-hole': () => 'the block would rest on a hole',
    'block-on-fragile': () => 'the block would stand upright on a fragile cell',
  },
  fields: {
    pose: {
      name: 'pose',
      summary: ([pose]: ToldPart[]): string =>
        ['upright', 'lying along a row', 'lying along a column'][pose?.value ?? 0] ?? '',
      about: '00 upright, 01 lying along a row, 10 lying along a column.',
      part: (_part: number, value: number) =>
        `The block ${['stands upright', 'lies along a row', 'lies along a column'][value] ?? ''}.`,
    },
  },
  omitted: {
    pose: 'the pose',
  },
  classic: {
    'pose-table': (row: string, col: string, pose: string) =>
      `The top left cell, from 0, and the pose index a table of distances:\ndis[${row}][${col}][${pose}]`,
  },
  slips: {
    'stands-on-fragile': 'The block may stand on a fragile cell',
    'fragile-is-hole': 'The block may not lie on a fragile cell',
    'one-end-checked': 'Only one end of the block is tested for a hole',
    'any-pose-wins': "Only the block's top left cell is compared with the goal, in any pose",
    'either-end-wins': 'The search stops when the block lies on the goal',
  },
  reasons: {
    'never-upright': () => 'The block can lie on the goal, but never stand upright on it.',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '长方体左上角所在的格子，加上三种姿态之一。',
  estimate: '长方体左上角到目标的行差与列差之和的一半，向上取整，因为滚动一次最多前进两格。',
  marks: {
    hole: '空洞',
    fragile: '易碎格',
    block: '长方体',
  },
  faults: {
    'not-a-block': () => '长方体应为一个 X，或两个相邻的 X',
  },
  refusals: {
    'block-off-board': () => '长方体会滚出地图',
    'block-on-hole': () => '长方体会悬在空洞上',
    'block-on-fragile': () => '长方体会立在易碎格上',
  },
  fields: {
    pose: {
      name: '姿态',
      summary: ([pose]) => ['立着', '横躺', '竖躺'][pose?.value ?? 0] ?? '',
      about: '00 立着，01 横躺，10 竖躺。',
      part: (_part, value) => `长方体${['立着', '横躺在一行里', '竖躺在一列里'][value] ?? ''}。`,
    },
  },
  omitted: {
    pose: '姿态',
  },
  classic: {
    'pose-table': (row, col, pose) =>
      `以左上角的坐标（从 0 开始）和姿态为下标，记录距离：\ndis[${row}][${col}][${pose}]`,
  },
  slips: {
    'stands-on-fragile': '允许长方体立在易碎格上',
    'fragile-is-hole': '不允许长方体躺在易碎格上',
    'one-end-checked': '只检查长方体的一端是否悬空',
    'any-pose-wins': '只拿长方体左上角那一格和目标比较，不检查姿态',
    'either-end-wins': '长方体躺在目标格上就停止搜索',
  },
  reasons: {
    'never-upright': () => '长方体能躺在目标格上，却无法立在上面。',
  },
};
