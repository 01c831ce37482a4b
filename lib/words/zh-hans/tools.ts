// The tools that open the search up. A packed key is 编码, since 钥匙 opens doors.
import type * as en from '../en/tools';
import { number } from './format';

export const tools: typeof en.tools = {
  rail: '工具',
  region: '工具面板',
  names: {
    inspect: '状态',
    steps: '队列',
    race: '比算法',
    play: '试玩',
    edit: '编辑',
    whatIf: '试错',
    code: '我的程序',
    check: '查错',
    tests: '造数据',
    why: '为什么无解',
  },
  hints: {
    inspect: '查看格子上的状态，以及各状态的转移和编码',
    steps: '单步执行循环，一次处理一个状态',
    race: '让另一种算法和广度优先搜索同场比较',
    play: '自己动手走一走',
    edit: '在地图上绘制',
    whatIf: '故意写错一处，再跑这组数据',
    code: '运行你自己的程序，观看它的搜索并找出错误',
    check: '检查你的程序输出，找出错在哪',
    tests: '生成测试数据',
  },
  programTab: '程序',
  needsCase: '需要一组合法的数据。请粘贴输入、选一个示例，或把这张地图画完。',
  undo: '撤销',
  wholeNumber: (least, most) => `请输入 ${number(least)} 到 ${number(most)} 之间的整数。`,
  keep: (value) => `保持 ${number(value)}`,
};

export const list: typeof en.list = {
  named: (label, layer) => `状态 ${label}，第 ${number(layer)} 层`,
  state: (cell, layer) => `${cell} 上的状态，第 ${number(layer)} 层`,
  layer: (layer) => `第 ${number(layer)} 层`,
  range: (first, last, total) => `${number(first)}–${number(last)}，共 ${number(total)} 个`,
  page: '页码',
  previousPage: '上一页',
  nextPage: '下一页',
};

export const inspect: typeof en.inspect = {
  pushed: (values) => `入队 ${values}`,
  costCaption: (cost, goal) => `到达${goal ? '目标' : '这个'}状态的代价是 ${number(cost)}。`,
  firstMoves: (most) => `只列出了前 ${number(most)} 个。`,
  cellHolds: (cell, states, layer) =>
    `${cell} ${layer === undefined ? '上' : `在第 ${number(layer)} 层`}有 ${number(states)} 个状态`,
  frontierHolds: (layer, states) => `第 ${number(layer)} 层有 ${number(states)} 个状态`,
  pickCell: '在地图上选一格，只看它的状态。',
  scope: '状态范围',
  allVisited: '全部已访问',
  frontierOnly: '仅本层',
  wholeFrontier: '本层全部状态',
  back: '返回列表',
  caption: (layer, goal) =>
    layer === 0
      ? '这是初始状态。'
      : `从起点走 ${number(layer)} 步，到达${goal ? '目标' : '这个'}状态。`,
  move: '沿路径移动',
  moveOf: (move, moves) => `第 ${number(move)} 步，共 ${number(moves)} 步`,
  previousMove: '上一步',
  nextMove: '下一步',
  view: '显示内容',
  parts: { moves: '转移', key: '编码' },
  isNew: (layer, reached) =>
    reached ? `新状态，在第 ${number(layer)} 层` : `可以走，但搜索没有进行到第 ${number(layer)} 层`,
  isGoal: (layer) => `目标状态，在第 ${number(layer)} 层`,
  seen: (layer) => `已访问过，在第 ${number(layer)} 层`,
  refused: (why) => `不能走：${why}`,
  followHint: '选一个方向，接着往下看。',
};

export const key: typeof en.key = {
  bits: (bits) => `${number(bits)} 位`,
  whole: (bits) => `完整的状态编码，共 ${number(bits)} 位`,
  pointHint: '指向某几位，就能在地图上看到它们表示什么。',
  classic: '经典解法怎么存',
  sameBoard: (states) =>
    states === 0
      ? '没有别的状态与它地图相同。'
      : `链上还有 ${number(states)} 个状态地图相同、人的位置不同，所以还要比较位置。`,
  noCollision: '本次搜索中没有别的地图落进这个桶。但这只是运气好，字符串仍然要比较。',
  collisions: (boards, states) =>
    `桶里还有 ${number(boards)} 张不同的地图（${number(states)} 个状态）。哈希冲突不代表地图相同，所以仍然要比较字符串。`,
  costs: '交上去会爆内存吗？',
  possible: '可能的编码数',
  reached: '本次搜到的状态数',
  limit: '题目的内存限制',
  storage: {
    intArray: '按编码开 int 数组',
    bitset: '按编码开 bitset',
    hashSet: '哈希表存编码',
    stringSet: 'set 存地图字符串',
  },
  fits: '够用',
  tooBig: '超限',
  costsHint: '按这组数据和 64 位 GNU C++ 的容器估算，不含队列。',
};

export const steps: typeof en.steps = {
  listing: '主循环',
  back: '后退一步',
  forward: '单步',
  skip: '下次出队',
  skipTurn: '下一轮',
  numbered: (place) => `状态 #${number(place)}`,
  run: '连续执行',
  stop: '停止执行',
  queue: (length) => `队列：${number(length)} 个状态，队首在前`,
  between: (states) => `还有 ${number(states)} 个`,
  seekHint: '状态按入队的顺序编号。用进度条选择从哪一层开始。单步执行时，“本层状态”是队列的长度。',
  tooLarge: (most) =>
    `这一层太深，无法单步执行：队列会超过 ${number(most)} 个状态或内存上限。请选靠前的层。`,
  nothingToDo: '初始状态就是目标，不必进入循环。',
  tag: (place, label) => (label ? `${label}（#${number(place)}）` : `#${number(place)}`),
  pop: (state, layer) => `状态 ${state} 出队，它在第 ${number(layer)} 层。`,
  try: (direction) => `${direction}走会到哪里？`,
  refused: (direction, why) => `不能${direction}走：${why}。`,
  seen: (direction, state, layer) =>
    `${direction}走到状态 ${state}，它在第 ${number(layer)} 层已访问过，跳过。`,
  pushed: (direction, state, dist, parent) =>
    `${direction}走到新状态，记为状态 ${state} 并加入，dist 为 ${number(dist)}，parent 为 ${parent}。`,
  goal: (steps) => `这就是目标，所以最少需要 ${number(steps)} 步。`,
  tooLate: (steps, output) =>
    `这就是目标，但 ${number(steps)} 步按这组数据的时限已经来不及了，所以输出 ${output}。`,
  stopsShort: (visited, states) =>
    `循环在这里返回，共访问了 ${number(visited)} 个状态。这组数据记为 ${number(states)} 个，是因为完整的搜索会把目标所在的层扩展完。`,
  returned: (layer) =>
    `目标一入队循环就返回，所以第 ${number(layer)} 层的状态不会出队。地图上显示的是完整的这一层。`,
  startFrom: (layer) => `从第 ${number(layer)} 层开始`,
  allReached: '队列空了，所有距离都已求出。',
  impossible: '队列已空，所以无解。',
};

export const zoom: typeof en.zoom = { in: '放大', out: '缩小', fit: '显示全部' };

export const play: typeof en.play = {
  howToChoose: '用上面的按钮移动。',
  wonAtCost: (cost) => `你以 ${number(cost)} 的代价到达了目标。`,
  remainingCost: (spent, left) => `已花费 ${number(spent)}，最少还要 ${number(left)}。`,
  dearer: (over) => `这样比最小代价多 ${number(over)}。`,
  onCheapest: '没有代价更小的走法。',
  how: '用方向键、点击格子或在地图上滑动来移动。',
  howToJump: '点选格子，或用上面的按钮移动。',
  chooseStart: '走第一步之前，可以任选一个起点。',
  distance: (steps) => `从起点到这一格最少 ${number(steps)} 步。`,
  noGoal: '没有终点，可以随意走。',
  made: (moves) => `已走 ${number(moves)} 步`,
  thinking: '正在计算从这里出发的最短路……',
  remaining: (moves) => `最少还要 ${number(moves)} 步。`,
  onTrack: '你正走在最短路上。',
  behind: (moves) => `这样比最短路多 ${number(moves)} 步。`,
  lost: '走进死局了：从这里到不了目标。可以撤销重走。',
  tooLate: (moves: number) => `这样一共 ${number(moves)} 步，超出了这组数据的步数限制。`,
  hopeless: '从起点出发就到不了目标。随便走走，看看为什么。',
  unknown: '内存上限太小，算不出离目标还有多远。',
  won: (moves) => `你用 ${number(moves)} 步到达了目标。`,
  best: '这就是最优解。',
  hint: '提示',
  hinted: (direction) => `提示：${direction}。`,
  restart: '重来',
};

export const edit: typeof en.edit = {
  notDrawn: '这道题的输入不是地图，请直接修改文本。',
  brush: '画笔',
  how: {
    ground: '拖过格子即可擦除。',
    anywhere: '拖过格子即可绘制。',
    once: '点一个格子。它只能有一个，所以会移到那里。',
    pointer: '点选它所在的格子。',
    chain: '从头部开始拖出来，或逐格点击。',
    trade: '点一个格子，两者交换位置。',
  },
  rows: '行数',
  cols: '列数',
  levels: '层数',
  side: '边长',
  stepLimit: (name) => `步数限制 ${name}`,
  clear: '清空',
  lacks: (what) => `还不是合法的数据：${what}。`,
  follows: '地图与输入数据同步，改哪边都行。',
  noBoard: '还没有可以绘制的地图。请新建空白地图、粘贴输入或选一个示例。',
  blank: '新建空白地图',
  blankOf: '空白地图的题目',
};
