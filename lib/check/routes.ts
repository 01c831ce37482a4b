// Replays a route that a program printed, in letters, as its cells or by the names of its moves.
import { pairs } from 'd3-array';
import type { Cell, Puzzle } from '../engine';
import { stepsOf } from '../engine/route';
import { excerpt, visible } from '../words/marks';
import { answerOf, countFault, finding, routeShape, type Finding, type Solved } from './finding';
import { wordsOf } from './split';

const solves = (puzzle: Puzzle, route: string): boolean =>
  !!puzzle.along(route, stepsOf(route), 1)[0]?.goal;

/** For a route that does reach the goal. */
function lengthFault({ puzzle, judge, moves }: Solved, route: string): Finding | undefined {
  // A mistaken search may miss a route that its rules allow.
  if (moves === undefined) return finding('wrong', 'way-invented');
  const steps = stepsOf(route);
  if (judge.acceptsDetours) {
    const most = puzzle.longestDetour() ?? Infinity;
    return steps > most ? finding('wrong', 'route-too-long', steps, most) : undefined;
  }
  // Under a mistake, any route will do that is as good by the mistake's own measure.
  const weights = puzzle.weightsHeeded();
  const [cost, least] = weights === 'equal' ? [0, 0] : [puzzle.costOf(route), puzzle.costOf(moves)];
  if (cost > least) return finding('wrong', 'route-dearer', cost, least);
  if (weights !== 'equal' && weights !== 'then-steps') return undefined;
  const isLater = judge.wantsFirstRoute && route !== moves;
  return (
    countFault(steps, stepsOf(moves)) ?? (isLater ? finding('wrong', 'route-not-first') : undefined)
  );
}

const legalMoves = (puzzle: Puzzle, route: string): number => puzzle.cellsAlong(route).length - 1;

/** The letter of the move that leads from one cell to another, if there is one. */
function lettering(puzzle: Puzzle): (from: Cell, to: Cell) => string | undefined {
  const ways = puzzle.ways();
  return (from, to) =>
    ways.find(({ offset }) => from.row + offset.row === to.row && from.col + offset.col === to.col)
      ?.letter;
}

/** The moves that an output ends in, if the judge asks for letters and it has some. */
export function lettersIn(output: string, { puzzle, judge }: Solved): string | undefined {
  const letters = judge.routeLetters.toUpperCase();
  const last = (output.split('\n').at(-1) ?? '').replace(/\s/g, '').toUpperCase();
  if (!routeShape(judge)?.test(last)) return undefined;
  const ways = puzzle.ways();
  return last.replace(/./g, (letter) => ways[letters.indexOf(letter)]?.letter ?? '');
}

export function lettersFault(solved: Solved, route: string): Finding | undefined {
  const { puzzle, judge } = solved;
  if (solves(puzzle, route)) return lengthFault(solved, route);
  const ways = puzzle.ways();
  const letterOf = lettering(puzzle);
  const opposites = new Map(
    ways.map((way) => [way.letter, letterOf(way.offset, { row: 0, col: 0 })]),
  );
  const haveOpposites = ways.every(({ sign }) => !sign);
  const mirrored = (text: string): string =>
    text.replace(/./g, (each) => opposites.get(each) ?? '');
  const backwards = Array.from(route).reverse().join('');
  if (solves(puzzle, backwards)) return finding('wrong', 'route-backwards');
  if (haveOpposites && solves(puzzle, mirrored(route))) return finding('wrong', 'route-mirrored');
  if (haveOpposites && solves(puzzle, mirrored(backwards)))
    return finding('wrong', 'route-from-goal');
  const legal = legalMoves(puzzle, route);
  if (legal === route.length) return finding('wrong', 'route-misses');
  const number = ways.findIndex(({ letter }) => letter === route.charAt(legal));
  return finding('wrong', 'route-illegal', legal + 1, judge.routeLetters.charAt(number));
}

/** Nothing, unless each line has two whole numbers and no more. */
function cellsIn(output: string): Cell[] | undefined {
  const lines = output.split('\n').map((line) => /^[^\w-]*(-?\d+)[^\w-]+(-?\d+)\W*$/.exec(line));
  if (lines.includes(null)) return undefined;
  return lines.map((line) => ({ row: Number(line?.[1]), col: Number(line?.[2]) }));
}

/** The route that a list of cells makes, or what is wrong with the list. */
export function routeOfCells(
  solved: Solved,
  given: string,
  expected: string,
): string | Finding | undefined {
  const { puzzle } = solved;
  const cells = cellsIn(given);
  if (!cells) return undefined;
  const rightCells = cellsIn(expected);
  const [start, goal] = [rightCells?.[0], rightCells?.at(-1)];
  if (!start || !goal) return finding('wrong', 'way-invented');

  const letterOf = lettering(puzzle);
  const beginsRight = ([first]: Cell[]): boolean =>
    first?.row === start.row && first.col === start.col;
  /** As far as each cell is one move from the last. */
  const routeAlong = (tried: Cell[]): string =>
    pairs(tried, (from, to) => letterOf(from, to) ?? ' ')
      .join('')
      .split(' ', 1)
      .join('');
  function leadsHome(tried: Cell[]): boolean {
    const route = routeAlong(tried);
    return beginsRight(tried) && route.length === tried.length - 1 && solves(puzzle, route);
  }

  const route = routeAlong(cells);
  if (leadsHome(cells)) return lengthFault(solved, route) ?? route;
  const mends = {
    'route-backwards': [...cells].reverse(),
    'start-missing': [start, ...cells],
    'goal-missing': [...cells, goal],
    'cells-transposed': cells.map(({ row, col }) => ({ row: col, col: row })),
    'cells-shifted': cells.map(({ row, col }) => ({ row: row - 1, col: col - 1 })),
  };
  const [code] = Object.entries(mends).find(([, mended]) => leadsHome(mended)) ?? [];
  if (code) return finding('wrong', code);
  if (!beginsRight(cells)) return finding('wrong', 'route-begins-elsewhere');
  const legal = legalMoves(puzzle, route);
  if (legal === cells.length - 1) return finding('wrong', 'route-misses');
  return finding('wrong', 'cell-illegal', legal + 2, given.split('\n')[legal + 1] ?? '');
}

/** The route that a count and the names under it make, or what is wrong with them. */
export function routeOfNames(solved: Solved, given: string): string | Finding | undefined {
  const { puzzle } = solved;
  const [count = '', ...names] = wordsOf(given.toUpperCase().replace(/\s*([(,])\s*/g, '$1'));
  if (!/^\d+$/.test(count) || names.length === 0) return undefined;
  // Where moves have no names, the states are named, the start among them.
  const lead = puzzle.ways().length === 0 ? 1 : 0;
  const leadsHome = (tried: string[]): boolean => {
    const route = puzzle.routeNamed(tried);
    return stepsOf(route) === tried.length - lead && solves(puzzle, route);
  };
  const route = puzzle.routeNamed(names);
  if (leadsHome(names)) {
    const miscount =
      // A mistaken solution may count otherwise than by the names.
      Number(count) === parseInt(answerOf(solved, route))
        ? undefined
        : finding('wrong', 'list-miscounted', count, names.length);
    return lengthFault(solved, route) ?? miscount ?? route;
  }
  if (leadsHome([...names].reverse())) return finding('wrong', 'route-backwards');
  if (lead && names[0] !== puzzle.along('', 0, 1)[0]?.label)
    return finding('wrong', 'route-begins-elsewhere');
  const stray = names[stepsOf(route) + lead];
  if (stray === undefined) return finding('wrong', 'route-misses');
  return finding('wrong', 'route-illegal', stepsOf(route) + 1, excerpt(visible(stray)));
}
