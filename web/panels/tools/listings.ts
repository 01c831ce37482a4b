// Each method's loop, with the line that each moment of a turn lights.
import type { Loop } from '../../model/tools/loops';
import type { Line } from '../../model/tools/moments';

type Listing = [code: string, line?: Line][];

const tryMoves = (ways: string): Listing => [
  [`  for way in ${ways}:`],
  ['    next = move(s, way)', 'try'],
  ['    if refused: continue', 'refused'],
];

const mark: Listing = [
  ['    dist[next] = dist[s] + 1', 'new'],
  ['    parent[next] = s', 'new'],
];

const aStar = (estimate: string): Listing => [
  ['dist[start] = 0; heap.push(start)'],
  ['while heap is not empty:'],
  [`  s = heap.pop()  # least dist + ${estimate}`, 'pop'],
  ['  if is_goal(s): return dist[s]', 'goal'],
  ...tryMoves('ways'),
  ['    if dist[next] <= dist[s]+1: continue', 'seen'],
  ...mark,
  ['    heap.push(next)', 'new'],
  ['return impossible', 'impossible'],
];

const weighted = (queue: string, pop: string, push: Listing): Listing => [
  [`dist[start] = 0; ${queue} = [start]`],
  [`while ${queue} is not empty:`],
  [`  s = ${pop}`, 'pop'],
  ['  if s is settled: continue'],
  ['  settle s', 'pop'],
  ['  if is_goal(s): return dist[s]', 'goal'],
  ['  for way in ways:'],
  ['    next, cost = move(s, way)', 'try'],
  ['    if refused: continue', 'refused'],
  ['    d = dist[s] + cost', 'try'],
  ['    if dist[next] <= d: continue', 'seen'],
  ['    dist[next] = d; parent[next] = s', 'new'],
  ...push,
  ['return impossible', 'impossible'],
];

export const listings: Record<Loop['name'], Listing> = {
  bfs: [
    ['dist[start] = 0; queue.push(start)'],
    ['while queue is not empty:'],
    ['  s = queue.pop()', 'pop'],
    ...tryMoves('ways'),
    ['    if next in dist: continue', 'seen'],
    ...mark,
    ['    queue.push(next)', 'new'],
    ['    if is_goal(next): return dist[next]', 'goal'],
    ['return impossible', 'impossible'],
  ],
  'both-ends': [
    ['each end: dist[end] = 0; its queue = [end]'],
    ['while neither queue is empty:'],
    [' for s in layer of the shorter queue:', 'pop'],
    ...tryMoves('ways'),
    ['    if next in other_dist: return', 'goal'],
    ['      dist[s] + 1 + other_dist[next]', 'goal'],
    ['    if next in dist: continue', 'seen'],
    ...mark,
    ['    queue.push(next)', 'new'],
    ['return impossible', 'impossible'],
  ],
  deque: weighted('deque', 'deque.pop_front()', [
    ['    if cost == 0: deque.push_front(next)', 'new'],
    ['    else: deque.push_back(next)', 'new'],
  ]),
  heap: weighted('heap', 'heap.pop()  # least dist', [['    heap.push(next)', 'new']]),
  'a-star': aStar('h'),
  overshoot: aStar('3h'),
  dfs: [
    ['dist[start] = 0; stack.push(start)'],
    ['while stack is not empty:'],
    ['  s = stack.top()', 'pop'],
    ['  if is_goal(s): return dist[s]', 'goal'],
    ...tryMoves('ways not yet tried from s'),
    ['    if next in dist: continue', 'seen'],
    ...mark,
    ['    stack.push(next); break', 'new'],
    ['  if none was pushed: stack.pop()', 'back'],
    ['return impossible', 'impossible'],
  ],
};
