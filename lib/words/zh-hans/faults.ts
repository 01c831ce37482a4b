// What can be wrong with input, by the code that C++ gives it.
import type * as en from '../en/faults';
import { lookUp } from '../lookup';
import { listSymbols, nearMiss, pairsOf, visible } from '../marks';
import { anyOf, number } from './format';

const notUtf8 = '文件不是 UTF-8 文本，请另存为 UTF-8 后重试';
const likewise = (more: string): string => (more === '0' ? '' : `（下面还有 ${number(more)} 处）`);

export const faults: typeof en.faults = {
  'board-too-large': (cells, most) => `共有 ${number(cells)} 格，超过了 ${number(most)} 格的上限`,
  'list-too-long': (name, most) => `${name} 超过了 ${number(most)} 项`,
  'word-symbol': (name, found) => `${name} 中不能有“${visible(found)}”`,
  'word-length': (name, found, least, most) =>
    `${name} 中的字符串有 ${found} 个字符，应为 ${least === most ? least : `${least} 到 ${most}`} 个`,
  'no-input': () => '输入为空',
  'not-utf8': () => notUtf8,
  'too-large': (megabytes) => `输入超过了 ${megabytes} MB 的上限`,
  'too-many-cases': (most) => `输入超过了 ${number(most)} 组的上限`,
  'too-many-cells': (most) => `所有棋盘加起来超过了 ${number(most)} 格的上限`,
  'empty-cells': () => '连续两个制表符之间可能是空的格子；请填上“.”之类的符号，或只留一个制表符',
  'too-many-titles': (most) => `“输入”“输出”之类的标题超过了 ${number(most)} 个的上限`,
  'case-quoted': (more) =>
    `这组数据位于句子、题面或程序的输出中，因此没有求解${likewise(more)}。如需求解，请把它放在一行“输入”之下`,
  'case-doubtful': (more) =>
    `这里像是一组数据的开头，却读不成一组数据，已跳过${likewise(more)}。如果它确实是数据，请把它放在一行“输入”之下，即可看到错在哪里`,
  'link-damaged': () => '链接已损坏，或在转发时被截断',
  'link-too-large': () => '内容超过了链接的容量上限',
  'link-too-new': () => '它由更新版本的 Statewave 生成',
  'missing-number': (name) => `还没读到这组数据的 ${name}，输入就结束了`,
  'not-a-number': (name, found) =>
    found.includes('\0') ? notUtf8 : `${name} 应为整数，读到的却是“${visible(found)}”`,
  'number-too-small': (name, found, least) => `${name} 为 ${found}，不能小于 ${least}`,
  'number-too-large': (name, found, most) => `${name} 为 ${found}，不能大于 ${most}`,
  'missing-rows': (expected, found) =>
    `地图应有 ${number(expected)} 行，只读到 ${found} 行输入就结束了`,
  'missing-cells': (expected, found) =>
    `地图应有 ${number(expected)} 格，只读到 ${found} 格输入就结束了`,
  'rows-too-few': (expected, found) =>
    `地图应有 ${number(expected)} 行，但 ${found} 行之后的内容像是下一组数据的开头或结束标志。是不是少了一行？`,
  'rows-too-many': (expected, found) =>
    `地图应有 ${number(expected)} 行，后面却有 ${number(found)} 行。是多了一行，还是漏了下一组数据的开头？`,
  'cells-miscounted': (expected, found) =>
    `地图应有 ${number(expected)} 格，这一组似乎有 ${found} 格`,
  'only-terminator': (terminator) => `“${terminator}”是结束标志，它前面没有任何数据`,
  'wrong-terminator': (terminator) => `如果这些 0 表示输入结束，本题的结束标志应为“${terminator}”`,
  'no-terminator': () => '如果这些 0 表示输入结束，请删掉：本题的输入没有结束标志',
  'row-length': (found, expected) => `这一行有 ${number(found)} 格，应为 ${expected} 格`,
  'unknown-problem': () => '这既不是 Statewave 认识的任何一道题的输入，也不是由符号组成的网格',
  'cases-too-few': (expected, found) =>
    `应有 ${number(expected)} 组数据，只读到 ${number(found)} 组输入就结束了`,
  'cases-too-many': (expected) =>
    `应有 ${number(expected)} 组数据，后面却还有内容。是组数写少了，还是多了一行？`,
  'list-unclosed': () => '列表还没有闭合，输入就结束了',
  'list-expected': (expected, found) =>
    `列表在这里应为“${expected}”，读到的却是“${visible(found)}”`,
  'list-item-missing': () => '列表在这里少了一项',
  'list-empty': () => '列表里没有任何格子',
  'missing-value': (name) => `地图之后应有“${name} = […]”`,
  'value-misplaced': (found, due) => `这里应是 ${due}，却写成了 ${found}；请按题面的顺序给出各个值`,
  'not-square': (rows, cols) => `地图应为正方形，这里却是 ${number(rows)} 行 ${number(cols)} 列`,
  'rows-uneven': (found, expected) =>
    `这一行有 ${number(found)} 格，第一行却有 ${number(expected)} 格`,
  'too-many-rows': (most) => `地图超过了 ${number(most)} 行的上限`,
  'too-many-columns': (most) => `这一行超过了 ${number(most)} 格的上限`,
  'too-many-marks': (most) => `网格中的符号超过了 ${number(most)} 种的上限`,
  'size-differs': (size, rows, cols) =>
    `“${visible(size)}”像是尺寸，下面的网格却是 ${number(rows)} 行 ${number(cols)} 列`,
  'not-one-mark': (found) => `“${visible(found)}”不能作为一格，每格只能是一个符号或一个数`,
};

export const markFaults: typeof en.markFaults = (marks, nearMisses) => ({
  'unknown-mark': (found, ...palette) => {
    const pairs = pairsOf(palette);
    const known = pairs.map(
      ([name, symbols]) => `“${listSymbols(symbols)}”（${lookUp(marks, name)}）`,
    );
    return (
      nearMiss(nearMisses, found, pairs) ??
      `地图中不能出现“${visible(found)}”，每格只能是${anyOf(known)}`
    );
  },
  'missing-mark': (name, symbol) => `地图上没有${lookUp(marks, name)}（${symbol}）`,
  'second-mark': (name, symbol) => `${lookUp(marks, name)}（${symbol}）只能有一个，这是第二个`,
  'pinned-on-wall': (name) => `${lookUp(marks, name)}在墙上`,
});
