// Finds a search's placement from its start and its first moves.
import { greatest, range, sum } from 'd3-array';
import type { Cell, Scene, State } from '../engine';
import { candidatesFor } from './candidates';
import {
  cellAt,
  isSame,
  parse,
  spotOf,
  spotOfState,
  type Parsed,
  type Placement,
  type Spot,
} from './placement';
import type { Rules } from './rules';
import type { Values } from './values';

const sampleSize = 400;
const mostStartsSampled = 30;
const mostWeighed = 60;

interface Sampled extends Parsed {
  /** Its place in the sample. Nothing for a start. */
  parent: number | undefined;
  hasChildren: boolean;
}

export interface Guess {
  placement: Placement;
  /** To choose among searches and boards by. */
  score: number;
}

function sampleOf(values: Values): Sampled[] {
  const { parents, size } = values.traced;
  const places = new Map<number, number>();
  const fathers = new Set(
    parents.slice(0, 50 * sampleSize).filter((parent, node) => parent !== node),
  );
  const sample: Sampled[] = [];
  for (let node = 0; node < size && sample.length < sampleSize; node++) {
    const parent = places.get(parents[node] ?? 0);
    if (parent === undefined && (parents[node] !== node || node >= mostStartsSampled)) continue;
    places.set(
      node,
      sample.push({ ...parse(values, node), parent, hasChildren: fathers.has(node) }) - 1,
    );
  }
  return sample;
}

const isStep = (from: Cell, to: Cell): boolean => {
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  return down + across > 0 && (Math.max(down, across) <= 2 || down * across === 0);
};

/** Those that keep the first moves on the board and short, less any that put them all just as an earlier one does. */
function plausible(
  values: Values,
  sample: Sampled[],
  scene: Scene,
  hasLevels = false,
): Placement[] {
  const [start] = sample;
  const found = new Map<string, Placement>();
  if (!start) return [];
  for (const placement of candidatesFor(start, scene, values.source, hasLevels)) {
    const spots: Spot[] = [];
    let faults = 0;
    const fits = sample.slice(0, 40).every((each, at) => {
      const [spot, from] = [spotOf(placement, each, scene), spots[each.parent ?? -1]];
      spots.push(spot);
      if (typeof spot === 'string' || typeof from === 'string') return true;
      const isOff = cellAt(spot, scene) === undefined;
      if (!from) return !isOff || at > 0 || placement.kind === 'fields';
      if ((isOff && each.hasChildren) || (!isStep(from, spot) && !hasLevels && each.hasChildren))
        faults++;
      return faults <= (placement.kind === 'packed' ? 0.15 * at : 2 + 0.4 * at);
    });
    const name = fits && JSON.stringify([spots, 'isFarEnd' in placement && placement.isFarEnd]);
    if (name && !found.has(name)) found.set(name, placement);
  }
  return [...found.values()];
}

function weighByRules(placement: Placement, sample: Sampled[], rules: Rules) {
  const { scene } = rules;
  const states: State[][] = [];
  const made = new Set<string>();
  const tally = { legal: 0, illegal: 0, idle: 0, hasStart: false };
  for (const each of sample) {
    const spot = spotOf(placement, each, scene);
    const before = states[each.parent ?? -1];
    const options = before ? before.flatMap((state) => rules.after(state)) : rules.starts;
    const matches = options.filter((state) => isSame(spotOfState(placement, state), spot));
    if (!before) tally.hasStart ||= matches.length > 0;
    // Siblings differ in their cell. What they share, as a count of steps, must not pass for one.
    else if (matches.length > 0)
      tally.legal += made.size < made.add(JSON.stringify([each.parent, spot])).size ? 1 : -0.5;
    else if (before.length > 0 && !rules.isBeyond(spot))
      tally[each.hasChildren ? 'illegal' : 'idle']++;
    // After a wrong move, the moves that follow still show whether the cells are being read rightly.
    const cell = matches.length > 0 ? undefined : cellAt(spot, scene);
    states.push(cell === undefined ? matches.slice(0, 8) : rules.statesOn(cell));
  }
  // Some programs push every neighbour, and throw the bad ones away as they pop them.
  const faults = tally.illegal + 0.2 * tally.idle;
  return { placement, ...tally, faults, score: tally.legal - faults + (tally.hasStart ? 1.5 : 0) };
}

/** Nothing where no placement makes the search one of this puzzle. `learnt` is that of a larger case. */
export function guessByRules(values: Values, rules: Rules, learnt?: Placement): Guess | undefined {
  const sample = sampleOf(values);
  const taught = learnt && weighByRules(learnt, sample, rules);
  // A packing may depend on the size of the board.
  if (taught && learnt.kind !== 'packed') return taught;
  const hasStart = (placement: Placement): boolean =>
    sample.some(
      (each) =>
        each.parent === undefined &&
        rules.starts
          .slice(0, mostStartsSampled)
          .some((start) =>
            isSame(spotOfState(placement, start), spotOf(placement, each, rules.scene)),
          ),
    );
  const all = plausible(values, sample, rules.scene, rules.kind.judge.mostLevels > 1);
  const [rooted, displaced] = [all.filter(hasStart), all.filter((each) => !hasStart(each))];
  const weigh = (placements: Placement[]) =>
    placements.slice(0, mostWeighed).map((placement) => weighByRules(placement, sample, rules));
  const fitting = weigh(rooted).filter(({ legal, faults }) => legal >= faults);
  // A start is taken for misread only where that explains every move, and a right start does not nearly.
  const isRooted = fitting.some(({ legal, faults }) => legal >= 4 * faults && legal > 0);
  const leastLegal = fitting.length > 0 ? 6 : 1;
  const explaining = weigh(
    isRooted
      ? []
      : displaced.filter(
          (each) => each.kind === 'fields' || (each.kind === 'packed' && each.low === 1),
        ),
  ).filter(({ legal, illegal, faults }) => legal >= leastLegal && illegal === 0 && legal >= faults);
  return greatest(
    [...(taught?.hasStart ? [taught] : []), ...fitting, ...explaining],
    ({ score }) => score,
  );
}

/** With no rules to go by: a search keeps to some of a board's marks, and moves both ways along each side. */
function weighByLook(
  placement: Placement,
  sample: Sampled[],
  scene: Scene,
  shares: Map<string, number>,
): Guess {
  const spots = sample.map((each) => spotOf(placement, each, scene) as Cell);
  const moves = sample.flatMap(({ parent }, at) => {
    const [from, to] = [spots[parent ?? -1], spots[at]];
    return from && to ? { from, to } : [];
  });
  const isCounter = (side: keyof Cell): boolean =>
    moves.length > 3 && moves.every(({ from, to }) => to[side] === from[side] + 1);
  const stands = range(sample.length).filter((at) => sample[at]?.hasChildren);
  const cells = new Set(stands.map((at) => cellAt(spots[at] ?? '', scene)));
  const marks = new Set(Array.from(cells, (cell) => scene.scenery[cell ?? -1]));
  const lengths = moves.map(({ from, to }) => Math.hypot(to.row - from.row, to.col - from.col));
  const fits =
    !cells.has(undefined) &&
    cells.size > 0 &&
    !isCounter('row') &&
    !isCounter('col') &&
    moves.filter(({ from, to }) => isStep(from, to)).length >= 0.7 * moves.length;
  const share = sum(marks, (mark) => shares.get(mark ?? ''));
  // A start often has a mark of its own.
  const startShare = shares.get(scene.scenery[cellAt(spots[0] ?? '', scene) ?? -1] ?? '') ?? 1;
  const score =
    cells.size * (0.3 - Math.log(share)) +
    (startShare * scene.scenery.length < 1.5 ? 2 : 0) -
    0.1 * sum(lengths, (length) => Math.abs(length - 1));
  return {
    placement,
    score: fits ? Math.max(0.01, score) * (placement.kind === 'packed' ? 0.8 : 1) : 0,
  };
}

export function guessByLook(values: Values, scene: Scene): Guess | undefined {
  const sample = sampleOf(values);
  const shares = new Map<string, number>();
  for (const mark of scene.scenery)
    shares.set(mark, (shares.get(mark) ?? 0) + 1 / scene.scenery.length);
  // Any number can be unpacked into cells in some way, so only the plainest way counts.
  const isPlain = (each: Placement): boolean =>
    each.kind === 'fields' ||
    (each.kind === 'packed' &&
      each.low === 1 &&
      each.height === Infinity &&
      each.width === scene.cols &&
      !each.isSwapped);
  const guesses = plausible(values, sample, scene)
    .filter(isPlain)
    .map((placement) => weighByLook(placement, sample, scene, shares));
  return greatest(
    guesses.filter(({ score }) => score > 0),
    ({ score }) => score,
  );
}
