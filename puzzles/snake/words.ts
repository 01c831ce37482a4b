import { count, number } from '../../lib/words/en/format';
import type { PuzzleWords, ToldPart } from '../common/parts';

const arrowsOf = (parts: ToldPart[]): string =>
  parts.map(({ value }) => '↑→↓←'.charAt(value)).join('');

export const en = {
  state: "The head's cell and the shape of the body.",
  estimate:
    'The rows and columns from the head to its goal, since walls and the body can only make the way longer.',
  marks: {
    empty: 'empty',
    apple: 'apple',
    snake: 'snake',
    head: 'head',
    segment: 'segment',
    stone: 'stone',
  },
  faults: {
    'segments-miscounted': (expected: string, found: string) =>
      `L says ${count(expected, 'segment')}, but the list under it has ${number(found)}; is L wrong, or is a line missing or extra?`,
    'stones-miscounted': (expected: string, found: string) =>
      `K says ${count(expected, 'stone')}, but the list under it has ${number(found)}; is K wrong, or is a line missing or extra?`,
    'segment-missing': (missing: string, found: string) =>
      `there is a segment ${found} but no segment ${missing}`,
    'segment-apart': (segment: string, ahead: string) =>
      `segment ${segment} does not touch segment ${ahead}`,
    'cell-taken': (row: string, col: string, segment: string) =>
      `(${row}, ${col}) already holds segment ${segment} of the snake`,
    'snake-too-short': (found: string, least: string) =>
      `the snake has ${count(found, 'segment')}, the least is ${least}`,
  },
  refusals: {
    'head-hits-segment': (segment: string) => `the head would hit segment ${segment}`,
  },
  fields: {
    links: {
      name: 'links',
      summary: (parts: ToldPart[]) => `body ${arrowsOf(parts)}`,
      about: "Two bits a link, the head's lowest: 00 up, 01 right, 10 down, 11 left.",
      part: (part: number, value: number) =>
        `From segment ${String(part + 1)} to segment ${String(part + 2)} is ${['up', 'right', 'down', 'left'][value] ?? ''}.`,
    },
  },
  omitted: {
    links: "the body's links",
  },
  classic: {
    'links-table': (row: string, col: string, links: string) =>
      `The head's row and column, from 0, and the links index a table of distances:\ndis[${row}][${col}][${links}]`,
  },
  slips: {
    'tail-blocks': "The tail's cell blocks",
    'tail-leaves': "The tail's cell is free",
    'body-ignored': 'The body is ignored',
  },
  reasons: {
    'body-on-exit': () => 'The body starts on the exit, but the head can never get there.',
    'stone-on-exit': () => 'A stone lies on the exit.',
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '蛇头所在的格子，加上蛇身的形状。',
  estimate: '蛇头到目标的曼哈顿距离，因为障碍和蛇身只会让路更长。',
  marks: {
    empty: '空地',
    apple: '苹果',
    snake: '蛇',
    head: '蛇头',
    segment: '蛇身',
    stone: '石头',
  },
  faults: {
    'segments-miscounted': (expected, found) =>
      `L 表示蛇有 ${number(expected)} 节，下面却列出了 ${number(found)} 节。是 L 写错了，还是多写或漏写了一行？`,
    'stones-miscounted': (expected, found) =>
      `K 表示有 ${number(expected)} 块石头，下面却列出了 ${number(found)} 块。是 K 写错了，还是多写或漏写了一行？`,
    'segment-missing': (missing, found) => `蛇有第 ${found} 节，却没有第 ${missing} 节`,
    'segment-apart': (segment, ahead) => `蛇的第 ${segment} 节与第 ${ahead} 节不相邻`,
    'cell-taken': (row, col, segment) => `(${row}, ${col}) 已被蛇的第 ${segment} 节占据`,
    'snake-too-short': (found, least) => `蛇只有 ${number(found)} 节，至少要 ${least} 节`,
  },
  refusals: {
    'head-hits-segment': (segment) => `蛇头会撞上第 ${segment} 节`,
  },
  fields: {
    links: {
      name: '蛇身方向',
      summary: (parts) => `蛇身 ${arrowsOf(parts)}`,
      about: '每节到下一节的方向占两位，蛇头在最低位：00 上，01 右，10 下，11 左。',
      part: (part, value) =>
        `从第 ${String(part + 1)} 节到第 ${String(part + 2)} 节是向${['上', '右', '下', '左'][value] ?? ''}。`,
    },
  },
  omitted: {
    links: '蛇身各节的方向',
  },
  classic: {
    'links-table': (row, col, links) =>
      `以蛇头的行、列（从 0 开始）和状压后的蛇身为下标，记录距离：\ndis[${row}][${col}][${links}]`,
  },
  slips: {
    'tail-blocks': '把蛇尾所在格当成障碍',
    'tail-leaves': '把蛇尾所在格当成空地',
    'body-ignored': '没有考虑蛇身',
  },
  reasons: {
    'body-on-exit': () => '蛇身一开始压在出口上，但蛇头始终到不了那里。',
    'stone-on-exit': () => '出口上有一块石头。',
  },
};
