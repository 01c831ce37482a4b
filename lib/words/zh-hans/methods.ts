// The methods other than breadth first: their race, and their loops.
import type * as en from '../en/methods';
import { number } from './format';

export const methods: typeof en.methods = {
  bfs: '广度优先',
  'both-ends': '双向广搜',
  'a-star': 'A*',
  dfs: '深度优先',
  overshoot: 'A*（估价过大）',
};

/** A Latin name wants a space before the Chinese that follows it. */
const spaced = (name: string): string => name.replace(/[!-~]$/, '$& ');

export const race: typeof en.race = {
  noOther: '这里没有别的算法可比：它们只数步数，边有权值或步数受限时可能错过最优解。',
  method: '算法',
  states: '访问的状态',
  steps: '步数',
  about: {
    'both-ends':
      '起点和终点各出发一个搜索，每次扩展状态较少的那一层，直到两边相遇。得到的是最短路。状态图以起点为根，所以终点一侧的状态在图上是分散的。',
    'a-star':
      '每次取出“已走步数加剩余步数的估价”最小的状态。估价从不超过实际步数，所以得到的是最短路。',
    dfs: '沿第一个通向新状态的方向走下去，走不通就回溯。有解就一定能找到，但不保证短。',
    overshoot:
      '一种常见错误：A* 用了下面估价的三倍。访问的状态往往更少，但最先找到的路径可能不是最短的。',
  },
  estimate: '估价 h：',
  harmless: '这组数据上它碰巧也找到了最短路。',
  stepThrough: '单步执行它的循环',
  noBothEnds: '这里不能用双向广搜：它要求目标状态能列举出来，而且每一步都能倒着走。',
  noGoal: '没有终点时要求出所有距离，任何算法都不会比广度优先访问得更少。',
  pace: '进度条上两边访问状态的速度大致相同，所以需要状态少的一方先结束。',
  visited: (states) => `已访问 ${number(states)}`,
  outcome: (hasEnded, steps) => {
    if (!hasEnded) return '已中止';
    return steps === undefined ? '无解' : `路径 ${number(steps)} 步`;
  },
  searching: '搜索中……',
  level: '两边都还在搜索，访问的状态数大致相同。',
  ahead: (name, states) =>
    `${spaced(name)}访问 ${number(states)} 个状态后已经结束，广度优先还没有。`,
  behind: (name) => `广度优先已经结束，${spaced(name)}还没有。`,
  ownStopped: (name) => `广度优先达到上限，已中止；${spaced(name)}还在继续。`,
  tooLate: '按这组数据的时限，最短路也来不及。',
  stopped: (name, states) =>
    `${spaced(name)}访问 ${number(states)} 个状态后达到上限，已中止，还没有答案。`,
  noWay: (name, states, own) =>
    `无解。${spaced(name)}访问 ${number(states)} 个状态后得出结论，广度优先用了 ${number(own)} 个。`,
  asShort: (name, states, own) =>
    `${spaced(name)}访问 ${number(states)} 个状态，找到了同样短的路径；广度优先访问了 ${number(own)} 个。`,
  longer: (name, steps, least) =>
    `${spaced(name)}找到的路径有 ${number(steps)} 步，而最短路只要 ${number(least)} 步。`,
};

const heap = (states: number): string => `堆：${number(states)} 个状态，最小的在前`;

export const loops: typeof en.loops = {
  settle: (state, dist) =>
    `取出状态 ${state}，它的代价 ${number(dist)} 就此确定：等待中的状态没有更小的了。`,
  cheapest: (cost) => `这就是目标，所以最小代价是 ${number(cost)}。`,
  noCheaper: (direction, cost, state, dist) =>
    `${direction}的代价是 ${number(cost)}，到达的状态 ${state} 的 dist 已是 ${number(dist)}，跳过。`,
  relaxed: (direction, cost, state, dist, isAgain) =>
    `${direction}的代价是 ${number(cost)}，${isAgain ? '更优地' : '首次'}到达状态 ${state}，dist 为 ${number(dist)}。`,
  pushedTo: { front: '放到队首。', back: '放到队尾。', heap: '放入堆中。' },
  popLeast: (state, dist, estimate) =>
    `取出状态 ${state}：dist ${number(dist)} 加估价 ${number(estimate)} 等于 ${number(dist + estimate)}，没有更小的了。`,
  popFromEnd: (state, dist, isFromGoal) =>
    `状态 ${state} 出队，它距${isFromGoal ? '终点' : '起点'} ${number(dist)} 步。`,
  top: (state, dist) => `栈顶是状态 ${state}，dist 为 ${number(dist)}。`,
  seen: (direction, state, dist) =>
    `${direction}走到状态 ${state}，它的 dist 已是 ${number(dist)}，跳过。`,
  shorter: (direction, state, dist, parent) =>
    `${direction}走到状态 ${state} 更近。再次入堆，dist 为 ${number(dist)}，parent 为 ${parent}。`,
  back: (state) => `状态 ${state} 没有可走的方向了，回溯。`,
  met: (steps) => `另一端到过那里，两边相遇，路径共 ${number(steps)} 步。`,
  goal: (steps) => `这就是目标，路径共 ${number(steps)} 步。`,
  impossible: '没有状态可取了，所以无解。',
  ended: '循环已执行完最后一轮。',
  waiting: {
    'both-ends': (states) => `两个队列：${number(states)} 个状态，先处理的在前`,
    deque: (states) => `双端队列：${number(states)} 个状态，从队首到队尾`,
    heap,
    'a-star': heap,
    overshoot: heap,
    dfs: (states) => `栈：${number(states)} 个状态，栈顶在前`,
  },
  waiter: (dist, estimate, isFromGoal) => {
    if (estimate !== undefined)
      return `${number(dist)} + ${number(estimate)} = ${number(dist + estimate)}`;
    return isFromGoal ? `距终点 ${number(dist)}` : `dist ${number(dist)}`;
  },
};
