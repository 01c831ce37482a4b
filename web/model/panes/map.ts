// What the map shows at this moment, as a value for the painter.
import type { State } from '../../../lib/engine';
import { discOf, type Bounds, type Chart } from '../../../lib/tree/chart';
import type { MapPicture } from '../../../paint/map/picture';
import type { Picture } from '../../../paint/picture';
import { posing, still } from '../../../paint/view';
import type { App } from '../app';
import type { Charts } from '../charts';
import type { WatchedCase } from '../watched-case';

// A presentation's map makes room for this many layers at a time, so that its size gives nothing away.
const layersAtATime = 10;

/** A method lights the watched search's own map, as does any rival with weights, so both sides have the same. */
export function chartsOf({ toolbox }: App, watched: WatchedCase, isRival: boolean): Charts {
  const rival = toolbox.rival.value;
  return rival &&
    (isRival || typeof rival.contest === 'string' || (watched.isWeighted && rival.contest))
    ? rival.charts
    : watched.charts;
}

/** Two searches share a scale. */
function boundsOf(app: App, watched: WatchedCase, shown: Chart): Bounds {
  if (app.presenting.value && !watched.isWeighted) {
    const revealed = Math.min(app.playback.furthest.value, shown.ends.length) + 1;
    const stride = Math.max(layersAtATime, 10 ** Math.floor(Math.log10(revealed)) / 2);
    return discOf(Math.ceil(revealed / stride) * stride);
  }
  const [own = shown, rival = shown] = [false, true].map(
    (isRival) => chartsOf(app, watched, isRival).chart.value?.result,
  );
  // A search that goes in circles must not shrink the right one to a dot.
  const rings = Math.min(
    Math.max(own.ends.length, rival.ends.length),
    Math.max(own.ends.length, app.playback.lastLayer.value + 1),
  );
  const reach = (side: keyof Bounds): number =>
    Math.min(rings, Math.max(own.bounds[side], rival.bounds[side]));
  return { left: reach('left'), right: reach('right'), up: reach('up'), down: reach('down') };
}

const lastPlaces = new WeakMap<Charts, number | undefined>();

/** While the node of a state is on its way, that of the last stays, so that the mark does not blink. */
function placeOf(charts: Charts, state: State | undefined): number | undefined {
  const found = state && charts.places.get(state.key);
  const place = found ?? (state && charts.places.settled ? lastPlaces.get(charts) : undefined);
  lastPlaces.set(charts, place);
  return place;
}

export function mapOf(
  app: App,
  watched: WatchedCase,
  board: Picture,
  isRival: boolean,
  pointedState: State | undefined,
): MapPicture | undefined {
  const { look, presenting, toolbox, settings } = app;
  const charts = chartsOf(app, watched, isRival);
  const chart = charts.chart.value?.result;
  const { heat, view, scene } = board;
  if (!chart || !heat) return undefined;
  charts.junctions.watch();
  const { layer, previousLayer, fade, history } = heat;
  const visitor = isRival ? chart.visitor : undefined;
  const hasEnded = layer >= history.most.layer;
  const growing = previousLayer === layer - 1 ? previousLayer + fade : layer;
  const selection = toolbox.rival.value ? undefined : watched.selection;
  const shown = (board.showsState ? board.pose.state : undefined) ?? selection?.state.value;
  const marked = placeOf(charts, shown);
  const pointed = watched.mapCamera.pointed.value;
  const isPointedHere = pointed?.chart === chart && pointed.isRival === isRival;
  const cell = selection?.cell.value;
  const route = visitor?.route ?? chart.route;
  const insetState =
    (isPointedHere ? pointedState : undefined) ?? (board.showsState ? undefined : shown);
  const insetPose = insetState
    ? posing(insetState)
    : board.showsState
      ? board.pose
      : { ...still(scene.pieces), state: watched.start };
  const highlights = insetState ? [] : board.highlights.filter(({ kind }) => kind !== 'hovered');
  const hasInset =
    !look.isBeside.value && (!toolbox.rival.value || !!insetState || !!board.showsState);
  return {
    chart,
    bounds: boundsOf(app, watched, chart),
    framing: watched.mapCamera.framing.value,
    times: visitor?.times ?? chart.times,
    now: visitor ? growing : Math.min(growing, history.most.layer),
    latest: heat.most.layer,
    showsLater: !presenting.value,
    kinds: charts.shadingBy(look.tint.value)?.groups,
    litCell: cell && !selection.walk.value ? watched.indexOf(cell) : undefined,
    route:
      hasEnded && route.length > 0
        ? { nodes: route, drawn: board.showsState ? 1 : (board.route?.drawn ?? 0) }
        : undefined,
    goal: hasEnded || !presenting.value ? chart.goal : undefined,
    marked: marked !== undefined && marked < chart.parents.length ? marked : undefined,
    pointed: isPointedHere ? pointed.node : undefined,
    showsSeenMoves: look.seenMoves.value,
    inset: hasInset ? { view, scene, pose: insetPose, highlights, showsState: true } : undefined,
    ways: watched.ways,
    junctionAt: (node) => charts.junctions.get(node),
    nameOfLayer: watched.isWeighted
      ? settings.words.value.cases.steps
      : settings.words.value.list.layer,
  };
}
