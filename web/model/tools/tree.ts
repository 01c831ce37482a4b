// The search tree of the first few hundred states, laid out with a row for each layer.
import { computed, signal } from '@preact/signals';
import { group } from 'd3-array';
import type { Cell, State, Turn } from '../../../lib/engine';
import { fromStart } from '../../../lib/engine/route';
import type { Picture } from '../../../paint/picture';
import type { App } from '../app';
import { sameCell } from '../directions';
import { query, untilDone } from '../query';
import type { Tool } from '../tool';
import type { WatchedCase } from '../watched-case';
import { selectionCaption, showingWalk } from './showing';

export const mostNodes = 300;

export interface TreeNode {
  state: State;
  /** Positions in the queue, which are also indices among the nodes. */
  parent: number | undefined;
  alsoReaches: number[];
  route: string;
  /** Across, in node widths. Down is the state's layer. */
  x: number;
}

export function layOut(starts: State[], turns: Turn[]): TreeNode[] {
  const nodes = starts.map((state, start): TreeNode => ({
    state,
    parent: undefined,
    alsoReaches: [],
    route: fromStart(start),
    x: 0,
  }));
  turns.forEach(({ moves }, parent) => {
    const from = nodes[parent];
    for (const { next, isNew, position, direction } of moves) {
      if (!from || !next || position >= mostNodes) continue;
      if (!isNew) from.alsoReaches.push(position);
      else
        nodes.push({ state: next, parent, alsoReaches: [], route: from.route + direction, x: 0 });
    }
  });
  // Queue order never crosses edges, so each row is simply packed. Layouts that keep subtrees apart
  // would spread the first rows, which matter most, over the width of the last.
  for (const row of group(nodes, ({ state }) => state.layer).values()) {
    row.forEach((node, place) => (node.x = place - (row.length - 1) / 2));
  }
  return nodes;
}

export class TreeTool implements Tool {
  readonly showsSeenEdges = signal(false);

  readonly nodes = query(() => async (isStale) => {
    const { solver, history } = this.watched;
    const turns = await untilDone(() => solver.turns(0, mostNodes), isStale);
    if (!turns || turns === 'out of memory') return turns;
    const [starts = 1] = history.sizes;
    return layOut(await solver.queue(0, Math.min(starts, mostNodes)), turns);
  });

  /** The keys along the selected state's route or, with none selected, the answer's. */
  readonly routeKeys = query(() => {
    const { selection, answer, solver } = this.watched;
    const route = selection.walk.value?.route ?? answer.value?.moves ?? '';
    return async () => (await solver.statesAlong(route, 0, mostNodes)).map(({ key }) => key);
  });

  readonly moving = computed(() => this.watched.selection.walk.value?.moving.value ?? false);

  readonly caption = computed(() => selectionCaption(this.app, this.watched));

  constructor(
    private readonly app: App,
    readonly watched: WatchedCase,
  ) {}

  decorate(picture: Picture): Picture {
    const walk = this.watched.selection.walk.value;
    return walk ? showingWalk(picture, walk) : picture;
  }

  /** A cell picked on the board selects the earliest state on it. */
  press(cell: Cell): void {
    const { solver, selection, lastLayer } = this.watched;
    const nodes = this.nodes.value;
    const node = Array.isArray(nodes) && nodes.find(({ state }) => sameCell(state.cell, cell));
    if (node) void selection.follow(node.route);
    else {
      void solver
        .states(0, lastLayer, this.watched.indexOf(cell), 0, 1)
        .then(([state]) => state && selection.select(state));
    }
  }

  tick(seconds: number): void {
    this.watched.selection.walk.value?.tick(seconds);
  }

  dispose(): void {
    void this.watched.solver.releaseTool();
  }
}
