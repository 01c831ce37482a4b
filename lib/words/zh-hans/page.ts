// The page's labels and sentences.
import type * as en from '../en/page';
import { number } from './format';

export const header: typeof en.header = {
  pasteInput: '粘贴输入',
  pasteInputHint: '题目的输入，或任意网格。在页面任何地方按 Ctrl-V 也可以。',
  pasteCode: '粘贴代码',
  pasteCodeHint: '你的 C++ 或 Python 程序：看它怎么搜索，找出错在哪里',
  switchTheme: { light: '切换到浅色主题', dark: '切换到深色主题' },
  settings: '设置',
  memory: '内存上限（MB）',
  memoryHint: '搜索达到上限就停止，已搜完的层会保留。',
  language: '语言',
  close: '关闭',
  cancel: '取消',
};

export const input: typeof en.input = {
  title: '输入数据',
  placeholder: '在此粘贴题目的输入，或拖入文件',
  pasteNow: '请按 Ctrl-V 或长按，粘贴到这里。',
  openFile: '打开文件',
  at: (line, column) => `第 ${String(line)} 行第 ${String(column)} 列`,
  refused: (name) => (name === undefined ? '无法载入输入' : `无法载入“${name}”`),
  lead: (text: string) => `${text}：`,
  unread: '没有读到数据',
  readAs: (name) => `已按“${name}”读入。`,
  mayBeOther: (name) => `已按“${name}”读入，但这只是猜测。它是别的迷宫题吗？`,
  asGrid: '当作普通网格',
  another: '选择别的题目',
  example: '看一个示例',
  unknown: '这不是 Statewave 已收录的任何一道题的输入，其中也没有由符号组成的网格。',
  rivals: (name) => `已按“${name}”读入。它也符合：`,
  workerDied: '求解器意外停止，你的输入没有丢失。',
  incomplete: '页面的一部分没能加载。请检查网络或服务是否还在运行，然后刷新。输入不会丢失。',
  retry: '重新搜索',
};

export const recent: typeof en.recent = {
  title: '最近的输入',
  about: (most) => `这个浏览器会保留你最近的 ${number(most)} 份输入。`,
  none: '你粘贴、键入或画出的输入都会保存在这个浏览器里。',
  read: (puzzle, cases) => `${puzzle}，${number(cases)} 组`,
  made: (puzzle, cases) => `${puzzle}，生成的 ${number(cases)} 组`,
  unread: '输入',
  delete: '删除',
  deleted: '已删除。',
  refused: '这个浏览器不允许保存输入，刷新后它就没有了。',
};

export const cases: typeof en.cases = {
  cost: (cost) => `代价 ${number(cost)}`,
  title: '各组数据',
  case: (caseNumber) => `第 ${String(caseNumber)} 组`,
  steps: (steps) => `${number(steps)} 步`,
  states: (states) => `${number(states)} 个状态`,
  impossible: '无解',
  noGoal: (farthest) => `最远 ${number(farthest)} 步`,
  tooLate: '来不及',
  outOfMemory: '内存不足',
  waiting: '搜索中……',
  draft: '还不合法',
  matches: '与预期输出一致',
  differs: (given) => (given === undefined ? '预期没有输出' : `预期为 ${given}`),
  differsAtLength: '与预期不符',
  matched: (matched, compared) => `${number(compared)} 组中 ${number(matched)} 组符合预期`,
};

export const output: typeof en.output = {
  title: '正确输出',
  ofGrid: '网格输出',
  copy: '复制',
  copied: '已复制',
  partial: (known, all) => `已算出 ${number(known)} 组，共 ${number(all)} 组。`,
  nothing: '正确的输出为空。',
  shortened: '这里只显示开头，点“复制”可得到全部内容。',
};

export const card: typeof en.card = {
  title: (name) => `“${name}”的规则`,
  state: '状态：',
  format: '输入：',
  twins: (judges) => `同题：${judges.join('、')}。`,
  code: '规则的 C++ 代码',
  codeAbout: '搜索实际运行的就是这个文件，其中只有规则。',
};

export const board: typeof en.board = {
  ownSearch: '你的程序的搜索',
  name: (puzzle, rows, cols) => `“${puzzle}”的地图，${number(rows)} 行 ${number(cols)} 列`,
  empty: '在页面任意位置粘贴题目的输入，或选一个示例。',
  unread: '没有可显示的地图。',
  help: '用方向键移动光标，按住 Shift 一次移动十格，按回车选中格子。',
  cell: (row, col) => `(${String(row)}, ${String(col)})`,
  // Not 层, which is a layer of the search.
  level: (level) => `${String(level)} 楼`,
  cellOnLevel: (level, row, col) => `${String(level)} 楼 (${String(row)}, ${String(col)})`,
  holds: (states) => `${number(states)} 个状态`,
  added: (states) => `本层新增 ${number(states)} 个`,
  firstReached: (layer) => `第 ${number(layer)} 层首次到达`,
  notYet: '还没有状态',
  searching: (states) => `搜索中：已有 ${number(states)} 个状态`,
};

export const caption: typeof en.caption = {
  noStart: '这组数据没有起点，不需要搜索。',
  states: (layer, states) =>
    `第 ${number(layer)} 层：${number(states)} 个新状态，距起点 ${number(layer)} 步。`,
  costing: (layer, states) =>
    `第 ${number(layer)} 层是最小代价为 ${number(layer)} 的状态，共 ${number(states)} 个。`,
  cheapest: (cost, steps) =>
    `第 ${number(cost)} 层出现目标状态，所以最小代价是 ${number(cost)}。这条路径共 ${number(steps)} 步。`,
  atLimit: (steps, states) =>
    `搜索在题目规定的 ${number(steps)} 步上限处停止，共 ${number(states)} 个状态，都不是目标。`,
  draft: '这张地图还不是合法的数据，无法搜索。',
  start: '广度优先搜索从第 0 层开始：只有初始状态，步数为 0。',
  starts: (starts) => `第 0 层是全部 ${number(starts)} 个起点，步数都为 0。`,
  cells: (layer, cells) =>
    `第 ${number(layer)} 层：有 ${number(cells)} 格距起点 ${number(layer)} 步。`,
  layer: (layer, states, newCells, rest) =>
    `第 ${number(layer)} 层：${number(states)} 个新状态。` +
    (newCells === 0
      ? `格子都到过，不同的是${rest.join('、')}。`
      : `搜索首次到达了 ${number(newCells)} 格。`),
  solved: (layer) => `第 ${number(layer)} 层出现目标状态，所以最少需要 ${number(layer)} 步。`,
  counted: (reason, amount) => `${reason}，就是 ${amount}。`,
  tooLate: (layer) => `最少需要 ${number(layer)} 步，按这组数据的时限已经来不及了。`,
  impossible: (layer, states) =>
    `第 ${number(layer)} 层之后再没有新状态。${number(states)} 个可达状态已全部搜完，都不是目标。`,
  unpromised: '题目保证有解，所以评测数据中不会有这种情况。',
  allReached: (states, farthest) =>
    `没有终点，所以一直搜到不再有新状态：共到达 ${number(states)} 个状态，最远的需要 ${number(farthest)} 步。`,
  outOfMemory: (layer, states, megabytes) =>
    `还没有答案：搜完第 ${number(layer)} 层、共 ${number(states)} 个状态后，达到了 ${number(megabytes)} MB 的内存上限。可在“设置”中调高。`,
};

export const transport: typeof en.transport = {
  title: '播放控制',
  play: '播放',
  pause: '暂停',
  nextLayer: '下一层',
  previousLayer: '上一层',
  firstLayer: '起始层',
  lastLayer: '最后一层',
  speed: '速度',
  slider: '层',
  layer: '层',
  round: '轮',
  frontier: '本层状态',
  visited: '已访问',
};
