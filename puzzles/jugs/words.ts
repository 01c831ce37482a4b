import type { PuzzleWords } from '../common/parts';

export const en = {
  state: 'The amounts in the two vessels.',
  ways: {
    'fill-first': 'Filling pot 1',
    'fill-second': 'Filling pot 2',
    'drop-first': 'Emptying pot 1',
    'drop-second': 'Emptying pot 2',
    'first-to-second': 'Pouring the first into the second',
    'second-to-first': 'Pouring the second into the first',
    'bottle-to-first': 'Pouring the bottle into the first',
    'bottle-to-second': 'Pouring the bottle into the second',
    'first-to-bottle': 'Pouring the first into the bottle',
    'second-to-bottle': 'Pouring the second into the bottle',
  },
  faults: {
    'cups-differ': (cups: string, bottle: string) =>
      `N + M is ${cups}, but it must be S, which is ${bottle}`,
  },
  refusals: {
    'nothing-pours': () => `nothing would change`,
  },
  classic: {
    'amounts-table': (first: string, second: string) =>
      `The two amounts index a table of flags:\nvisited[${first}][${second}]`,
  },
  slips: {
    'first-pot-only': 'Only pot 1 is tested for the goal',
    'one-half-enough': 'The search stops once one vessel holds half',
  },
  reasons: {
    'odd-bottle': () => `Every amount is a whole number, and half of an odd one is not.`,
    'not-a-multiple': (unit: string, wanted: string) =>
      `Every amount is a multiple of ${unit}, the greatest common divisor of the sizes, and ${wanted} is not.`,
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '两个容器里的水量。',
  ways: {
    'fill-first': '装满 1 号壶',
    'fill-second': '装满 2 号壶',
    'drop-first': '倒空 1 号壶',
    'drop-second': '倒空 2 号壶',
    'first-to-second': '第一个倒入第二个',
    'second-to-first': '第二个倒入第一个',
    'bottle-to-first': '瓶子倒入第一个',
    'bottle-to-second': '瓶子倒入第二个',
    'first-to-bottle': '第一个倒回瓶子',
    'second-to-bottle': '第二个倒回瓶子',
  },
  faults: {
    'cups-differ': (cups, bottle) => `N + M 是 ${cups}，但必须等于 S，即 ${bottle}`,
  },
  refusals: {
    'nothing-pours': () => `水量不会有任何变化`,
  },
  classic: {
    'amounts-table': (first, second) =>
      `以两个水量为下标，标记是否访问过：\nvisited[${first}][${second}]`,
  },
  slips: {
    'first-pot-only': '只检查了 1 号壶是否达到目标',
    'one-half-enough': '只要有一个容器装了一半就停止',
  },
  reasons: {
    'odd-bottle': () => `水量总是整数，而奇数的一半不是。`,
    'not-a-multiple': (unit, wanted) =>
      `水量总是两个容量的最大公约数 ${unit} 的倍数，而 ${wanted} 不是。`,
  },
};
