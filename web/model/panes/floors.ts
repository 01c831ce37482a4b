// What the floors show at this moment, as a value for the painter.
import type { Words } from '../../../catalogue';
import type { Omission, State } from '../../../lib/engine';
import { placeOn } from '../../../lib/levels';
import { lookUp } from '../../../lib/words/lookup';
import type { FloorsPicture, ShownFloor } from '../../../paint/panes/floor-plan';
import type { Picture } from '../../../paint/picture';
import type { App } from '../app';
import type { Building } from '../charts';
import { tellApart, valuesOf } from '../state-words';
import type { WatchedCase } from '../watched-case';

const levelOf = ({ scene }: WatchedCase, { cell }: State): number =>
  placeOn(scene.levels, cell)?.level ?? 0;

/** The place of the floor that a state is on, if that is shown. */
function floorOf(
  watched: WatchedCase,
  floors: ShownFloor[],
  state: State,
  omissions?: Omission[],
): number | undefined {
  const identityOf = (each: State): string =>
    [levelOf(watched, each), valuesOf(watched, each, omissions)].join();
  const wanted = identityOf(state);
  const place = floors.findIndex(({ first }) => identityOf(first) === wanted);
  return place < 0 ? undefined : place;
}

function named(
  words: Words,
  watched: WatchedCase,
  { floors }: Building,
  omissions?: Omission[],
): ShownFloor[] {
  const { scene, ways, firstIndex } = watched;
  const names = tellApart(
    words,
    watched,
    floors.map(({ first }) => first),
    omissions,
  ).map((held, place) => {
    const first = floors[place]?.first;
    const level =
      first && scene.levels.count > 1 && words.board.level(levelOf(watched, first) + firstIndex);
    return (
      [level, held].filter(Boolean).join(' · ') ||
      (watched.isStateACell ? '' : (first?.label ?? '')) ||
      (watched.isStateACell ? words.views.onlyFloor : words.views.mergedFloor)
    );
  });
  return floors.map(({ first, history, climb }, place) => {
    const way = climb && ways[climb.move];
    const left = climb && {
      row: Math.floor(climb.cell / scene.cols),
      col: climb.cell % scene.cols,
    };
    return {
      first,
      history,
      name: names[place] ?? '',
      arrival:
        way && left
          ? (watched.isWeighted ? words.views.climbAtCost : words.views.climb)(
              lookUp(words.ways, way.name).replace('…', way.sign),
              watched.nameOf(left, words.board),
              first.layer,
            )
          : climb
            ? words.list.layer(first.layer)
            : words.views.ground,
      from: climb?.from === undefined ? undefined : { floor: climb.from, cell: climb.cell },
    };
  });
}

const kept = new WeakMap<Building, { words: Words; first: number; floors: ShownFloor[] }>();

function keptNamed(
  words: Words,
  watched: WatchedCase,
  building: Building,
  omissions?: Omission[],
): ShownFloor[] {
  const [before, first] = [kept.get(building), watched.firstIndex];
  if (before?.words === words && before.first === first) return before.floors;
  const floors = named(words, watched, building, omissions);
  kept.set(building, { words, first, floors });
  return floors;
}

export function floorsOf(
  app: App,
  watched: WatchedCase,
  board: Picture,
  isRival: boolean,
): FloorsPicture | undefined {
  const words = app.settings.words.value;
  const rival = isRival ? app.toolbox.rival.value : undefined;
  const building = (rival ?? watched).charts.building.value?.result;
  if (!building) return undefined;
  const omissions = typeof rival?.contest === 'object' ? rival.contest.omissions : undefined;
  const floors = keptNamed(words, watched, building, omissions);
  const state = board.showsState ? board.pose.state : undefined;
  const progress = omissions?.length ? (rival?.collapse?.value ?? 1) : 1;
  const whole = progress < 1 ? watched.charts.building.value?.result : undefined;
  const falling = whole ? keptNamed(words, watched, whole) : [];
  const into = falling.map(({ first }) => floorOf(watched, floors, first, omissions) ?? 0);
  return {
    floors,
    route: building.route,
    marked: state && floorOf(watched, floors, state, omissions),
    pointed: app.toolbox.hoveredFloor.value,
    showsLater: !app.presenting.value,
    // A method's ticks are no distances.
    showsDistances: typeof rival?.contest !== 'string',
    collapse: whole && { floors: falling, into, progress },
  };
}
