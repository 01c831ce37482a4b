// My code: running a user's program, and following its search.
import type * as en from '../en/code';
import { number } from './format';

const doer = (line: number): string => (line ? `第 ${String(line)} 行` : '程序');

export const code: typeof en.code = {
  join: (sentences) => sentences.join(''),
  program: '你的程序',
  placeholder: '把你的 C++ 或 Python 代码原样粘贴到这里，或把文件拖到页面上',
  openFile: '打开源文件',
  earlier: '之前的程序',
  kept: (language, lines, time) => `${language}，${number(lines)} 行，${time}`,
  whichProblem: '这份输入符合好几道题。你的程序是哪道题的？',
  onExample: (name) =>
    `现在的输入是“${name}”的示例。如果你的程序做的是别的题，请粘贴那道题的输入。`,
  triedAs: (name) => `这是按“${name}”评测的。如果你的程序做的是别的题，请粘贴那道题的输入。`,
  run: '运行',
  runKeys: 'Ctrl+Enter',
  hunt: '找一组出错的输入',
  cancel: '取消',
  fromLink: '这个程序来自链接，还没有运行过。',
  notKept: '这个浏览器不会保存程序，离开前请先复制。',
  tooLong: (most) => `程序最多只能有 ${number(most)} 个字符。`,
  otherLanguage:
    '这里只能运行 C++ 和 Python。其他语言的程序可以向标准错误输出下面这样的记录，粘贴到这里就能观看：',
  traceSample: '@push 行号 x=1 y=2\n@pop 行号 x=1 y=2',
  traceTooNew: '这份记录的格式版本比本页面能读的更新。',
  singleFile:
    '这个单文件版不带编译器。要运行程序，请用网站上的页面或“statewave serve”。粘贴的记录可以在这里观看。',
  unavailable: '编译器下载或启动失败。请检查网络后重试。',
  progress: {
    fetching: (done, all) => `正在下载编译器（只需一次）：${number(done)} / ${number(all)} MB`,
    starting: '正在启动编译器……',
    building: '正在编译……',
    running: '正在运行……',
    following: '正在跟踪它的搜索……',
    hunting: (run, runs) => `正在试第 ${number(run)} 份输入，共 ${number(runs)} 份……`,
    patience: (seconds) => `不结束的运行会等 ${number(seconds)} 秒，共等两次。`,
    shrinking: (length) => `找到了。正在缩小输入：${number(length)} 个字符……`,
  },
  compileHangs: (seconds) =>
    `编译 ${number(seconds)} 秒后被终止。带初值的超大数组，或无穷展开的模板和宏，都可能导致这种情况。`,
  cannotRun: '无法在这里运行',
  unfollowed: '无法跟踪它的搜索。这是 Statewave 的问题，不是程序的错。',
  notBuilt: '编译失败',
  remark: (line, text) => (line ? `第 ${String(line)} 行：${text} ` : `${text} `),
  lacks: {
    exceptions: () => '这里的编译器不支持 try 和 throw。评测机支持，所以这不是程序的错。',
    files: () => '这里没有文件。请读标准输入、写标准输出。',
    threads: () => '这里没有线程。',
    assembly: () => '这里不能用汇编和处理器内建指令。',
    header: (name) => `这里没有头文件 ${name}，只有标准库。`,
    module: (name) => `这里没有模块 ${name}，只有标准库。`,
    stack: () => '递归深度超出了这里的限度。如果递归确实会结束，评测机上也许能运行。',
    memory: () => '它申请的内存超过 1,024 MB，已被终止。',
  },
  stopped: '没有正常结束',
  endings: {
    timeOut: (seconds) =>
      `它运行 ${number(seconds)} 秒后仍未结束，已被终止。请检查是否有死循环，或状态被反复入队。`,
    stuck: (line) =>
      `它被终止时，第 ${String(line)} 行在反复读取队首，却一直没有出队。是漏了 pop()，还是被 continue 跳过了？`,
    flood: (megabytes) => `它的输出超过 ${number(megabytes)} MB，已被终止。读数据的循环会结束吗？`,
    raised: '它抛出了异常。',
    status: (status) => `它的退出码是 ${String(status)}，评测机会判为运行错误。`,
    divides: '它除以了零。',
    strays: '它读写了不属于自己的内存。',
    aborts: (detail) => `它崩溃了（${detail}）。assert 失败或 at() 越界都会这样结束。`,
  },
  overrun: ({ line, index, size }) =>
    `第 ${String(line)} 行用下标 ${String(index)} 访问了长度为 ${String(size)} 的数组。`,
  ran: '运行完毕',
  unjudged: '这份输入没有当作题库里的题，所以不评判输出。',
  unanswered: '有一组数据在内存上限内算不出答案，所以不评判输出。',
  judgeAs: (problem) => `按“${problem}”评判`,
  littleProof: '这份输入说明不了什么。“找一组出错的输入”会试上几百组。',
  output: '输出',
  errors: '标准错误',
  nothing: '（空）',
  usage: (milliseconds, megabytes) => `${number(milliseconds)} 毫秒，${number(megabytes)} MB。`,
  usageNote: {
    cpp: '在 WebAssembly 里运行并检查数组下标，比评测机慢。内存包括没用到的数组，不包括栈。',
    python: 'WebAssembly 里的 Python 比评测机慢。内存包括解释器本身。',
  },
  stale: '程序或输入已经改变，请重新运行。',
  hunted: {
    needsProblem: '只有题库里的题才能生成输入。请在页面顶部选择题目。',
    passed: '没有找到出错的输入',
    passedDetail: (cases, runs) =>
      `运行 ${number(runs)} 次，${number(cases)} 组数据全部正确。这不是证明：评测机的数据可能更难。`,
    found: '这是找到的最小的出错输入。',
    kept: '你原来的输入在“最近的输入”里。',
    unusual: '题面允许这样的输入，但不确定评测机里有没有。',
    heavy: '这组数据非常大，评测机里未必有这样的数据。而且程序在这里运行得更慢。',
  },
  search: {
    title: '它的搜索',
    mine: '你的程序',
    rules: '按规则',
    choose: '搜索',
    numbered: (index, pushes) => `第 ${number(index)} 次：入队 ${number(pushes)} 个`,
    tally: (pushes, pops) => `入队 ${number(pushes)} 次，出队 ${number(pops)} 次。`,
    counts: (visited) => `已入队 ${number(visited)}`,
    caption: (layer, size) =>
      layer === 0
        ? `你的程序从 ${number(size)} 个状态出发。`
        : `你的程序在离起点 ${number(layer)} 步处入队了 ${number(size)} 个状态。`,
    none: '没有看到队列。如果是用数组模拟的，请用注释写明数组和队头，例如',
    noPushes: '这份记录里没有这组数据的入队操作。',
    unwatchable: '程序可以运行，但无法观看它的队列。',
    guessedQueue: (names) => `已把 ${names} 当作队列。可以用注释另行指定：`,
    insert: '插入这一行',
    offBoard: (pushes) => `有 ${number(pushes)} 个在画出的棋盘之外，只在状态图上显示。`,
    unplaced: '在它的值里没有找到行和列，所以只显示在状态图上。',
    change: '更改行和列',
    row: '行',
    col: '列',
    level: '层',
    base: '起始编号',
    step: '单步查看',
    needsOutput: '要与规则对比，请把它的输出粘贴到“查错”里。',
  },
  cut: (most) => `入队次数超过了保留的 ${number(most)} 次。`,
  guessed: (placement) => `${placement}这是猜测。`,
  placements: {
    fields: (row, col, level, base) =>
      `${level && `${level} 是层，`}${row} 是行，${col} 是列，从 ${String(base)} 数起。`,
    mark: '状态记录了整个棋盘，它所在的格子就是空格的位置。',
    name: (names) => `状态取自 ${names.join('、')}。`,
  },
  difference: '第一处不同',
  noDifference: '无法指出哪一行',
  show: '显示',
  needsCompany: '这组数据单独运行时是对的。是不是上一组数据留下了什么？',
  differences: {
    begins: ({ line, values }) => `${doer(line)}把 ${values} 作为起点入队。`,
    startElsewhere: (place) => `起点其实在 ${place}。`,
    startMissing: (place) => `${place} 也是起点，却从未入队。`,
    pushed: ({ line, values }, from) => `${doer(line)}从 ${from.values} 出发，把 ${values} 入队。`,
    refused: (way, why) => `那里不能走“${way}”：${why}。`,
    leadsElsewhere: (way, place) => `没有哪一步能到那里：“${way}”到达的是 ${place}。`,
    noSuchMove: '没有合法的一步能到那里。',
    odd: (given, usual) =>
      `格子是对的，但 ${given} 似乎不对：这样的状态在程序的其他地方是 ${usual}。`,
    missing: ({ line, values }, way, place, isOnRoute) =>
      `${doer(line)}让 ${values} 出队。从那里走“${way}”会到达 ${place} 处的一个状态${isOnRoute ? '，它在一条最短路上' : ''}，却从未入队。`,
    namesake: (values) => `${values} 入过队，但那是同一格上的另一个状态。`,
    triesFewer: (tried, all) => `${number(all)} 种走法里，每一轮只看到试了 ${number(tried)} 种。`,
    thrownAway: (line) => `是第 ${String(line)} 行丢掉了这一步。`,
    skips: (lines) => `这一轮里，第 ${lines.join('、')} 行丢掉过走法。`,
    detour: ({ line, values }, cost, least) =>
      `${doer(line)}把 ${values} 入队时代价是 ${number(cost)}，而 ${number(least)} 就够了。请检查每一步的代价、出队顺序和标记的时机。`,
    repeat: ({ line, values }, times) =>
      `${doer(line)}把 ${values} 入队，而这个状态已经入过队。它至少入队了 ${number(times)} 次。标记已访问了吗？`,
  },
  comparisons: {
    agrees:
      '没有发现走错位置或漏掉的走法。状态里的其他值没有对比。请检查这些值，以及终点判断、计数和输出。',
    stopsEarly: ({ line, values }) =>
      `没有发现走错位置，但结束时队列里还有状态。${doer(line)}最后让 ${values} 出队，按规则它既不是终点，也不紧挨终点。请检查终点判断，以及它用到的值是怎么算出来的。`,
    backwards: '它从终点反向搜索，所以不逐步对比。',
    unmatched: '它的状态无法与本题的状态对应，所以不逐步对比。',
    tooLarge: '它开头的各步里没有发现错误，但步数太多，无法全部对比。请找一组更小的出错输入。',
  },
  steps: {
    source: '源代码',
    popped: ({ line, values }) => `${doer(line)}让 ${values} 出队。`,
    pushed: ({ line, values }) => `${doer(line)}把 ${values} 入队。`,
    skipped: (line) => `${doer(line)}丢掉了一步。`,
  },
};
