import { anyOf } from '../../lib/words/en/format';
import type { PuzzleWords, ToldPart } from '../common/parts';

const mostCellsNamed = 2;

const changedIn = (parts: ToldPart[]): ToldPart[] =>
  parts.filter(({ value, atStart }) => value !== atStart);

/** The changed cells that set a state apart from those beside it. */
function tellingIn(parts: ToldPart[]): string {
  const cells = changedIn(parts).flatMap(({ isTelling, cell }) =>
    isTelling ? cell.replace(' ', '') : [],
  );
  return (cells.length > mostCellsNamed ? ['…', ...cells.slice(-mostCellsNamed)] : cells).join(' ');
}

export const en = {
  state: 'Your cell, the crates that still stand, and the cells under fallen crates.',
  estimate:
    'The rows and columns from you to the exit, since every move, a topple too, takes you one cell.',
  marks: {
    crate: 'crate',
  },
  faults: {
    'start-on-floor': (row: string, col: string) => `the start (${row}, ${col}) is not on a crate`,
  },
  nearMisses: {
    crate: (found: string, heights: string) =>
      /\d/.test(found) ? `${found} is not a crate height (${anyOf(heights)})` : undefined,
  },
  refusals: {
    'poisoned-floor': () => 'the floor is poisoned, and a fallen crate cannot be toppled again',
    'crate-hits-edge': (height: string) => `the crate of height ${height} would fall off the board`,
    'crate-hits-exit': (height: string) => `the crate of height ${height} would hit the exit`,
    'crate-hits-standing': (height: string) =>
      `the crate of height ${height} would hit a standing crate`,
    'crate-hits-fallen': (height: string) =>
      `the crate of height ${height} would hit a fallen crate`,
  },
  fields: {
    standing: {
      name: 'standing',
      summary: (parts: ToldPart[]): string => {
        const { length } = changedIn(parts);
        const which = tellingIn(parts);
        return length === 0 ? 'none toppled' : `${String(length)} toppled${which && `: ${which}`}`;
      },
      about: 'A bit for each cell, set where a crate still stands.',
      part: (part: number, value: number) =>
        `Bit ${String(part)}: ${value ? 'a' : 'no'} crate stands on this cell.`,
    },
    fallen: {
      name: 'fallen',
      summary: (parts: ToldPart[]): string =>
        tellingIn(parts) ? `covers ${tellingIn(parts)}` : 'covers no more',
      about: 'A bit for each cell, set where a fallen crate lies.',
      part: (part: number, value: number) =>
        `Bit ${String(part)}: ${value ? 'a' : 'no'} crate lies on this cell.`,
    },
  },
  omitted: {
    standing: 'the standing crates',
    fallen: 'the fallen crates',
  },
  classic: {
    'board-string': (text: string) =>
      `The board is one string, with 1 for fallen crates and the exit:\n${text}`,
    'string-hash': (hash: string) =>
      `Each character makes h = h × 131 + c, in 32 bits, and the top bit is dropped:\n${hash}`,
    'hash-bucket': (bucket: string, buckets: string) =>
      `The state joins the chain in one bucket:\nh % ${buckets} = ${bucket}`,
  },
  slips: {
    'falls-on-exit': 'A crate may fall on the exit',
    'falls-on-fallen': 'A crate may fall on fallen crates',
    'old-cell-stays': "A toppled crate's old cell stays walkable",
  },
} satisfies PuzzleWords;

export const zhHans: typeof en = {
  state: '所在的格子、还立着的箱子，以及被倒下的箱子盖住的格子。',
  estimate: '当前位置到出口的曼哈顿距离，因为每一步（包括推倒箱子）都只移动一格。',
  marks: {
    crate: '箱子',
  },
  faults: {
    'start-on-floor': (row, col) => `起点 (${row}, ${col}) 不在箱子上`,
  },
  nearMisses: {
    crate: (found, heights) =>
      /\d/.test(found)
        ? `箱子高度只能是 ${Array.from(heights).join('、')}，不能是 ${found}`
        : undefined,
  },
  refusals: {
    'poisoned-floor': () => '地面有毒，倒下的箱子也不能再推',
    'crate-hits-edge': (height) => `高为 ${height} 的箱子会倒出地图`,
    'crate-hits-exit': (height) => `高为 ${height} 的箱子会砸到出口`,
    'crate-hits-standing': (height) => `高为 ${height} 的箱子会撞上立着的箱子`,
    'crate-hits-fallen': (height) => `高为 ${height} 的箱子会压到倒下的箱子`,
  },
  fields: {
    standing: {
      name: '立着的箱子',
      summary: (parts) => {
        const { length } = changedIn(parts);
        const which = tellingIn(parts);
        return length === 0 ? '没有推倒箱子' : `推倒 ${String(length)} 个${which && `：${which}`}`;
      },
      about: '每格一位，箱子还立着则为 1。',
      part: (part, value) => `第 ${String(part)} 位：这一格${value ? '有' : '没有'}立着的箱子。`,
    },
    fallen: {
      name: '倒下的箱子',
      summary: (parts) => (tellingIn(parts) ? `盖住 ${tellingIn(parts)}` : '没有多盖住格子'),
      about: '每格一位，有倒下的箱子则为 1。',
      part: (part, value) => `第 ${String(part)} 位：这一格${value ? '有' : '没有'}倒下的箱子。`,
    },
  },
  omitted: {
    standing: '立着的箱子',
    fallen: '倒下的箱子',
  },
  classic: {
    'board-string': (text) => `把地图存成一个字符串，倒下的箱子和出口记为 1：\n${text}`,
    'string-hash': (hash) =>
      `对每个字符做 h = h × 131 + c，按 32 位自然溢出，最后去掉最高位：\n${hash}`,
    'hash-bucket': (bucket, buckets) =>
      `用拉链法把状态挂到对应的桶里：\nh % ${buckets} = ${bucket}`,
  },
  slips: {
    'falls-on-exit': '允许箱子倒在出口上',
    'falls-on-fallen': '允许箱子压在倒下的箱子上',
    'old-cell-stays': '箱子推倒后，原来的格子仍能走',
  },
};
