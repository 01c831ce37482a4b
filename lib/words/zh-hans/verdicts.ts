// Verdicts on a program's output. The page and the command both say these.
import type * as en from '../en/verdicts';
import { number } from './format';

const unitOf = (unit = 'step'): string => (unit === 'step' ? '步' : unit && '格');

export const verdicts: typeof en.verdicts = {
  missing: () => '没有输出',
  'too-many': (given, right, unit) =>
    `输出 ${number(given)} ${unitOf(unit)}，其实 ${number(right)} ${unitOf(unit)}就够`,
  'too-few': (given, right, unit) =>
    `输出 ${number(given)} ${unitOf(unit)}，其实至少要 ${number(right)} ${unitOf(unit)}`,
  'way-missed': () => '输出无解，其实有解',
  'way-unprinted': () => '没有输出，其实有解',
  'way-invented': () => '输出了走法，其实按规则无解',
  unreadable: () => '看不出这是本题的答案',
  'not-a-count': () => '步数不能是负数或小数',
  'route-illegal': (move, letter) => `路径的第 ${number(move)} 步（${letter}）不合法`,
  'route-missing': () => '本题还要求输出路径',
  'route-miscounted': (given: string, right: string) =>
    `输出的步数是 ${number(given)}，路径却有 ${number(right)} 步`,
  'answer-differs': (right) => `答案应为 ${right}`,
  'list-miscounted': (given, listed) =>
    `输出的个数是 ${number(given)}，下面却列出了 ${number(listed)} 个`,
  'route-dearer': (cost, least) => `路径的代价是 ${number(cost)}，其实 ${number(least)} 就够`,
  'route-too-long': (moves, most) =>
    `路径有 ${number(moves)} 步，但本题要求不超过格子数 ${number(most)}`,
  'route-not-first': () => '路径是最短的，但本题要求其中字典序最小的一条',
  'route-misses': () => '路径没有停在目标上',
  'route-backwards': () => '路径的顺序输出反了',
  'route-mirrored': () => '路径里每个字母的方向都反了',
  'route-from-goal': () => '路径是从目标走回起点的',
  'route-begins-elsewhere': () => '路径不是从起点开始的',
  'start-missing': () => '路径漏掉了起点',
  'goal-missing': () => '路径漏掉了终点',
  'cells-transposed': () => '路径不合法，但把每格的两个坐标对调后就合法',
  'cells-shifted': () => '坐标似乎是从 1 开始数的，本题要求从 0 开始',
  'cell-illegal': (line, cell) =>
    `路径的第 ${number(line)} 个格子 ${cell} 无法从前一个格子一步走到`,
  'table-size': (given, right) => `表中有 ${number(given)} 个数，棋盘却有 ${number(right)} 格`,
  'table-rows': (given, right) => `表中有 ${number(given)} 行，棋盘却有 ${number(right)} 行`,
  'table-differs': (row, col, given, right) =>
    `第 ${number(row)} 行第 ${number(col)} 列输出了 ${given}，应为 ${right}`,
  'full-stop-missing': () => '末尾少了句点',
  'full-stop-extra': () => '本题的输出末尾没有句点',
  spacing: () => '空格不一致',
  capitals: () => '大小写不一致',
  'case-number': (given, right) => `编号写成了 ${given}，应为 ${right}`,
  wording: () => '写法与题目要求不同',
  'cases-missing': (missing, all) => `${number(all)} 组数据中有 ${number(missing)} 组没有输出`,
  'extra-lines': (lines) =>
    `多输出了 ${number(lines)} 行：是调试输出没删，还是把结束标志也当成了数据？`,
  'blank-lines': (lines) => `输出中有 ${number(lines)} 个空行，有些评测系统会判格式错误`,
  'run-together': () => '缺少换行，有些评测系统会判格式错误',
  detour: (caseNumber, given, shortest) =>
    `第 ${number(caseNumber)} 组的路线合法但不是最短的：走了 ${number(given)} 步，其实 ${number(shortest)} 步就够。本题的评测接受这样的路线`,
};

export const diagnosis: typeof en.diagnosis = {
  leads: '下列常见错误会得到完全相同的答案。这只是线索，不是定论：',
  none: '已知的错误都不会得到这些答案。',
  trends: {
    oneTooHigh:
      '有解时输出的步数都多了 1，可能是计数有误，而不是搜索有误：是不是把起点也算作一步，或者数的是格子而不是移动？',
    oneTooLow:
      '有解时输出的步数都少了 1，可能是计数有误，而不是搜索有误：走到目标的那一步算上了吗？',
    offset: '有解时输出的步数都差同一个数，可能是计数有误：请检查步数的初值和最后输出的值。',
    pastByte:
      '错的步数恰好是正解只保留低 8 位的结果。步数是不是存在 char 里？它最大只到 127 或 255。',
    pastShort:
      '错的步数恰好是正解只保留低 16 位的结果。步数是不是存在 short 里？它最大只到 32,767 或 65,535。',
    scant: '错的答案太少，看不出规律。多测几组也许能看出来。',
    loses:
      '错的答案不是偏大就是误判无解，可能丢了状态或者顺序不对：判重合并了不同的状态或没有清空、合法的移动被拦下了，或者该用队列的地方用了栈。',
    gains: '错的答案都比正解更优，可能放过了不合法的移动，或者步数算错了。',
  },
};

export const hints: typeof en.hints = {
  unsteady: '同一份输入并非每次都出错。请检查是否读取了未初始化的内存，或越界读取。',
  onlyTogether: '这些数据单独运行都能通过，放在一起才出错。',
  keepsData: '上一组数据是否留下了什么，比如访问标记、队列、棋盘或没读完的输入？',
  oneCaseOnly: '输入里有多组数据。程序都读了吗？',
  ignoresInput: '程序似乎没有读标准输入，而数据就在那里。',
  leftover: '程序里是否还留着重定向文件或暂停的语句？它必须读标准输入、写标准输出，并自行结束。',
  endOfInput: '读数据的循环会在输入结束时停下吗？',
};
