import type { PuzzleWords } from '../common/parts';

export const en = {
  state: 'A number.',
  ways: {
    'one-back': 'One back',
    'one-on': 'One on',
    twice: 'Doubling',
  },
  refusals: {
    'off-the-line': (point: string) => `no shortest route needs to go to ${point}`,
    'no-such-floor': (floor: string) => `there is no floor ${floor}`,
  },
  slips: {
    'never-past-cow': 'No point past the cow is tried',
    'first-floor-lost': 'Floor 1 is out of bounds',
    'stops-at-end': 'A lift that would go too far stops at the end',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '一个数。',
  ways: {
    'one-back': '后退一步',
    'one-on': '前进一步',
    twice: '翻倍',
  },
  refusals: {
    'off-the-line': (point) => `最短路不必走到 ${point}`,
    'no-such-floor': (floor) => `没有 ${floor} 楼`,
  },
  slips: {
    'never-past-cow': '不尝试越过牛的位置',
    'first-floor-lost': '把 1 楼当成了越界',
    'stops-at-end': '电梯超出范围时停在了顶层或底层',
  },
};
