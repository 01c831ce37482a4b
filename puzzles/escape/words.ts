import { letter } from '../../lib/words/marks';
import type { PuzzleWords, ToldPart } from '../common/parts';

const heldIn = (parts: ToldPart[]): string[] =>
  parts.flatMap(({ part, value }) => (value ? letter(part) : []));

export const en = {
  state: 'Your cell, and the set of keys that you hold.',
  estimate:
    'The rows and columns from you to the exit, since walls and doors can only make the way longer.',
  marks: {
    key: 'key',
    door: 'door',
  },
  refusals: {
    'door-locked': (door: string) => `door ${letter(door).toUpperCase()} needs key ${letter(door)}`,
  },
  fields: {
    keys: {
      name: 'keys',
      summary: (parts: ToldPart[]): string => {
        const held = heldIn(parts);
        return held.length === 0
          ? 'no keys'
          : `${held.length > 1 ? 'keys' : 'key'} ${held.join(', ')}`;
      },
      about: 'A bit for each key, set once it is held. Key a is the lowest.',
      part: (part: number, value: number) =>
        `Bit ${String(part)}: key ${letter(part)} is ${value ? 'held' : 'not held'}.`,
    },
  },
  omitted: {
    keys: 'the keys held',
  },
  classic: {
    'keys-table': (row: string, col: string, keys: string) =>
      `The cell, from 0, and the keys as one number index a table of flags:\nvisited[${row}][${col}][${keys}]`,
  },
  slips: {
    'limit-allowed': 'Exactly t steps are allowed',
    'key-toggled': 'A key is taken with XOR, so a second visit drops it',
    'start-blocks': 'The start cannot be entered again',
    'doors-ignored': 'Doors open without their keys',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '所在的格子，加上已有钥匙的集合（状压）。',
  estimate: '当前位置到出口的曼哈顿距离，因为墙和门只会让路更长。',
  marks: {
    key: '钥匙',
    door: '门',
  },
  refusals: {
    'door-locked': (door) => `门 ${letter(door).toUpperCase()} 需要钥匙 ${letter(door)}`,
  },
  fields: {
    keys: {
      name: '钥匙',
      summary: (parts) =>
        heldIn(parts).length === 0 ? '没有钥匙' : `钥匙 ${heldIn(parts).join('、')}`,
      about: '每把钥匙一位，拿到后为 1。钥匙 a 在最低位。',
      part: (part, value) =>
        `第 ${String(part)} 位：${value ? '已有' : '还没有'}钥匙 ${letter(part)}。`,
    },
  },
  omitted: {
    keys: '已有的钥匙',
  },
  classic: {
    'keys-table': (row, col, keys) =>
      `以坐标（从 0 开始）和状压后的钥匙为下标，标记是否访问过：\nvisited[${row}][${col}][${keys}]`,
  },
  slips: {
    'limit-allowed': '恰好 t 步也算成功',
    'key-toggled': '用异或捡钥匙，再次经过就丢了',
    'start-blocks': '起点不能再次经过',
    'doors-ignored': '没有钥匙也能开门',
  },
};
