import type { PuzzleWords } from '../common/parts';

export const en = {
  state: 'A node.',
  ways: {
    wheel: 'Wheel …',
  },
  faults: {
    composite: (found: string) => `${found} is not prime`,
    'target-dead': () =>
      'the statement promises that the target is no dead end, so the judge sends no such case',
    'same-words': () => `beginWord and endWord must differ`,
  },
  refusals: {
    'not-listed': () => `that word is not in the list`,
    'dead-start': () => `the start is a dead end`,
    'dead-end': () => `that is a dead end`,
    'not-prime': () => `that is not prime`,
    'leading-zero': () => `the first digit may not be 0`,
  },
  slips: {
    'links-one-way': 'Each link is stored in one direction only',
    'dead-start-left': 'The search sets out from a start that is a dead end',
    'wheels-stop': 'A wheel does not turn between 9 and 0',
    'zero-leads': 'The first digit may become 0',
    'changes-counted': 'Changes are counted instead of words',
    'last-word-added': 'The last word counts even if the list lacks it',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '一个结点。',
  ways: {
    wheel: '转动 …',
  },
  faults: {
    composite: (found) => `${found} 不是素数`,
    'target-dead': () => '题面保证 target 不是死亡数字，评测数据里不会有这样的情况',
    'same-words': () => `beginWord 和 endWord 不能相同`,
  },
  refusals: {
    'not-listed': () => `这个单词不在列表里`,
    'dead-start': () => `初始数字就是死亡数字`,
    'dead-end': () => `那是死亡数字`,
    'not-prime': () => `那不是素数`,
    'leading-zero': () => `首位不能是 0`,
  },
  slips: {
    'links-one-way': '每条边只存了一个方向',
    'dead-start-left': '初始数字是死亡数字也照样出发',
    'wheels-stop': '转轮不能在 9 和 0 之间转动',
    'zero-leads': '允许首位变成 0',
    'changes-counted': '数的是变换次数，而不是单词个数',
    'last-word-added': 'endWord 不在列表里也算到达',
  },
};
