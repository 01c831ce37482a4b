// The methods other than breadth first: their race, and their loops.
import { count, number } from './format';

export const methods = {
  bfs: 'Breadth first',
  'both-ends': 'From both ends',
  'a-star': 'A*',
  dfs: 'Depth first',
  overshoot: 'A*, overshooting',
};

export const race = {
  noOther:
    'No other method is offered here. They count steps, and may miss the best route where moves have weights or the steps are limited.',
  method: 'Method',
  states: 'States visited',
  steps: 'Steps',
  about: {
    'both-ends':
      'One search sets out from the start and another from the goal. The one with the smaller layer goes next, until they meet. The route is a shortest one. The map hangs every state from the start, so there the goal’s half lies scattered.',
    'a-star':
      'It always takes the state whose steps so far plus an estimate of the rest are least. The estimate never overshoots, so the route is a shortest one.',
    dfs: 'It takes the first move that leads somewhere new, and steps back at a dead end. It finds a route if there is one, but need not find a short one.',
    overshoot:
      'A known mistake: A* with three times the estimate below. It often visits fewer states, but the first route that it finds may be too long.',
  },
  estimate: 'The estimate, h.',
  harmless: 'On this case it happens to find a shortest route all the same.',
  stepThrough: 'Step through its loop',
  noBothEnds:
    'From both ends is not offered: it needs goal states that can be listed, and moves that run backwards.',
  noGoal:
    'With no goal every distance is wanted, so no method can visit less than breadth first does.',
  pace: 'Under the seek bar both visit states at about the same rate, so the one that needs fewer ends first.',
  visited: (states: number) => `visited ${number(states)}`,
  outcome: (hasEnded: boolean, steps?: number): string => {
    if (!hasEnded) return 'stopped';
    return steps === undefined ? 'no way' : `route of ${count(steps, 'step')}`;
  },
  searching: 'Searching…',
  level: 'Both are still searching, and have visited about as many states.',
  ahead: (name: string, states: number) =>
    `${name} has ended after ${count(states, 'state')}. Breadth first has not.`,
  behind: (name: string) => `Breadth first has ended. ${name} has not.`,
  ownStopped: (name: string) => `Breadth first was stopped at its budget. ${name} goes on.`,
  tooLate: "Even the shortest is too late for this case's limit.",
  stopped: (name: string, states: number) =>
    `${name} was stopped at its budget after ${count(states, 'state')}, with no answer yet.`,
  noWay: (name: string, states: number, own: number) =>
    `There is no way. ${name} knew it after ${count(states, 'state')}, and breadth first after ${number(own)}.`,
  asShort: (name: string, states: number, own: number) =>
    `${name} found a shortest route after visiting ${count(states, 'state')}. Breadth first visited ${number(own)}.`,
  longer: (name: string, steps: number, least: number) =>
    `${name} found a route of ${count(steps, 'step')}, but the shortest takes ${number(least)}.`,
};

const heap = (states: number): string => `Heap: ${count(states, 'state')}, least first`;

export const loops = {
  settle: (state: string, dist: number) =>
    `Pop state ${state} and settle it at cost ${number(dist)}. No waiting state is cheaper.`,
  cheapest: (cost: number) => `This is the goal, so the least cost is ${number(cost)}.`,
  noCheaper: (direction: string, cost: number, state: string, dist: number) =>
    `${direction} costs ${number(cost)} and leads to state ${state}, which already has dist ${number(dist)}. Skip it.`,
  relaxed: (direction: string, cost: number, state: string, dist: number, isAgain: boolean) =>
    `${direction} costs ${number(cost)}, and is ${isAgain ? 'a better' : 'the first'} way to state ${state}, with dist ${number(dist)}. `,
  pushedTo: { front: 'Push it at the front.', back: 'Push it at the back.', heap: 'Push it.' },
  popLeast: (state: string, dist: number, estimate: number) =>
    `Pop state ${state}: dist ${number(dist)} plus estimate ${number(estimate)} makes ${number(dist + estimate)}, and no total is less.`,
  popFromEnd: (state: string, dist: number, isFromGoal: boolean) =>
    `Pop state ${state}, ${count(dist, 'step')} from the ${isFromGoal ? 'goal' : 'start'}.`,
  top: (state: string, dist: number) =>
    `State ${state} is on top of the stack, with dist ${number(dist)}.`,
  seen: (direction: string, state: string, dist: number) =>
    `${direction} leads to state ${state}, which already has dist ${number(dist)}. Skip it.`,
  shorter: (direction: string, state: string, dist: number, parent: string) =>
    `${direction} is a shorter way to state ${state}. Push it again, with dist ${number(dist)} and parent ${parent}.`,
  back: (state: string) => `State ${state} has no move left, so step back.`,
  met: (steps: number) =>
    `The other end has been there, so the two meet in a route of ${count(steps, 'step')}.`,
  goal: (steps: number) => `This is the goal, by a route of ${count(steps, 'step')}.`,
  impossible: 'No state is left to take, so there is no way.',
  ended: 'The loop has taken its last turn.',
  waiting: {
    'both-ends': (states: number) => `Queues: ${count(states, 'state')}, next first`,
    deque: (states: number) => `Deque: ${count(states, 'state')}, from front to back`,
    heap,
    'a-star': heap,
    overshoot: heap,
    dfs: (states: number) => `Stack: ${count(states, 'state')}, top first`,
  },
  waiter: (dist: number, estimate: number | undefined, isFromGoal: boolean): string => {
    if (estimate !== undefined)
      return `${number(dist)} + ${number(estimate)} = ${number(dist + estimate)}`;
    return isFromGoal ? `${number(dist)} from the goal` : `dist ${number(dist)}`;
  },
};
