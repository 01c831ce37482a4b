import type { PuzzleWords } from '../common/parts';

export const en = {
  state: 'The whole string.',
  faults: {
    'not-two-words': () => `each line needs two strings with a space between them`,
    'too-many-rules': (most: string) => `there are more than ${most} rules`,
  },
  refusals: {
    'outgrows-goal': () => 'the string would be longer than the goal, and no rule shortens it',
  },
  fields: {
    text: {
      name: "string's number",
      about: 'A string does not fit in bits, so strings are numbered as they are met.',
      part: (_part: number, value: number) => `String number ${String(value)}.`,
      summary: () => '',
    },
  },
  omitted: {
    text: 'the string',
  },
  classic: {
    'string-set': (text: string) => `The string itself goes into a set:\nvisited.insert("${text}")`,
  },
  slips: {
    'limit-ignored': 'The limit of 10 steps is ignored',
    'first-match-only': 'Only the first occurrence of each rule is tried',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '整个字符串。',
  faults: {
    'not-two-words': () => `每行应是两个字符串，中间用空格隔开`,
    'too-many-rules': (most) => `规则超过了 ${most} 条`,
  },
  refusals: {
    'outgrows-goal': () => '字符串会比目标长，而没有规则能让它变短',
  },
  fields: {
    text: {
      name: '字符串编号',
      about: '字符串放不进几个二进制位，所以按遇到的顺序编号。',
      part: (_part, value) => `第 ${String(value)} 号字符串。`,
      summary: () => '',
    },
  },
  omitted: {
    text: '字符串',
  },
  classic: {
    'string-set': (text) => `把字符串本身放进集合里判重：\nvisited.insert("${text}")`,
  },
  slips: {
    'limit-ignored': '没有考虑 10 步的限制',
    'first-match-only': '每条规则只尝试了第一处出现的位置',
  },
};
