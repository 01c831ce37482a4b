// What a legend says, on the page and in exports.
import { lookUp } from '../../../lib/words/lookup';
import type { Swatch } from '../../../paint/swatches';
import { themes } from '../../../paint/theme';
import type { App } from '../app';
import { tellApart } from '../state-words';
import type { WatchedCase } from '../watched-case';
import { chartsOf } from './map';

/** A choice of what the colours mean. */
export interface Scale {
  of: 'board' | 'map';
  value: string;
  options: Record<string, string>;
}

export interface LegendEntry {
  swatch?: Swatch;
  label: string;
  scale?: Scale;
  /** The two ends of a scale. */
  ends?: [low: string, high: string];
}

/** The things that this board has on it. */
function marksOf({ settings, look }: App, watched: WatchedCase): LegendEntry[] {
  const { kind, scene, view, drawing } = watched;
  const { marks: names, legend: words } = settings.words.value;
  const pieces = new Set(scene.pieces.slice(0, 1000).map(({ mark }) => mark.charAt(0)));
  const marks = [...kind.palette, ...kind.extras].filter(
    ({ name }, at, all) => all[at - 1]?.name !== name,
  );
  const own = Object.entries(view.ownMarks ?? {}).map(([name, symbols]) => ({
    swatch: { symbols, moves: false },
    label: lookUp(names, name),
  }));
  const written = marks.flatMap(({ name, symbols, moves, placement }): LegendEntry[] => {
    const symbol = Array.from(symbols).find((each) =>
      moves ? pieces.has(each) : scene.scenery.includes(each),
    );
    if (!symbol || (placement === 'ground' && !view.paintsGround)) return [];
    const [swatch, label] = [{ symbols: symbol, moves }, lookUp(names, name)];
    if (name !== 'start' || !moves)
      return [{ swatch: drawing && name === 'goal' ? 'end' : swatch, label }];
    return [
      { swatch: (drawing ?? view.hasCorners) ? 'start' : 'frame', label },
      {
        swatch: view.hasToken ? 'token' : swatch,
        label: look.view.value === 'floors' ? words.firstOrCurrent : words.current,
      },
    ];
  });
  return [...(drawing ? [{ swatch: 'later' as const, label: words.link }] : own), ...written];
}

function scaleOf(
  { settings, presenting, toolbox }: App,
  { history }: WatchedCase,
  scale: Scale,
): LegendEntry {
  const { legend: words, number } = settings.words.value;
  // Another method has no layers, and is coloured by when it gets to a state.
  if (typeof toolbox.rival.value?.contest === 'string' && scale.value !== 'count') {
    const options = { ...scale.options, [scale.value]: words.time };
    return { swatch: 'visited', label: words.colouredBy[scale.of], scale: { ...scale, options } };
  }
  const [low, high] = scale.value === 'count' ? [1, history.most.onCell] : [0, history.most.layer];
  // The top of the scale would give the answer away.
  const showsHigh = history.layerCount.value > 0 && !presenting.value;
  return {
    swatch: 'visited',
    label: words.colouredBy[scale.of],
    scale,
    ends: [number(low), showsHigh ? number(high) : ''],
  };
}

function cellEntries(app: App, watched: WatchedCase): LegendEntry[] {
  const { look, toolbox } = app;
  const words = app.settings.words.value.legend;
  const isBoard = look.view.value === 'board';
  const label = isBoard ? look.label.value : 'distance';
  if (isBoard && watched.view.isCovered && label === 'nothing') return [];
  const options = isBoard && !watched.isStateACell ? words.scales : { layer: words.scales.layer };
  const entries: LegendEntry[] = [
    {
      swatch: 'frontier',
      label: isBoard && !watched.isStateACell ? words.newCell : words.frontier,
    },
    scaleOf(app, watched, { of: 'board', value: isBoard ? look.colourBy.value : 'layer', options }),
  ];
  const repeats =
    isBoard && label === 'distance' && (toolbox.rival.value?.history.most.onCell ?? 0) > 1;
  const swatch = (
    {
      distance: 'number',
      count: 'number',
      arrows: 'arrow',
      ghosts: 'ghost',
      nothing: undefined,
    } as const
  )[label];
  if (swatch && (label === 'count' || !toolbox.rival.value?.isAlone))
    entries.push({
      swatch,
      label:
        (label === 'distance' && watched.isWeighted ? words.cost : words.labels[label]) +
        (repeats ? ` / ${words.labels.count}` : ''),
    });
  if (watched.deadlines) entries.push({ swatch: 'danger', label: words.danger });
  return isBoard ? entries : [...entries, { swatch: 'climb', label: words.climb }];
}

function mapEntries(app: App, watched: WatchedCase): LegendEntry[] {
  const { look, presenting } = app;
  const words = app.settings.words.value;
  const tint = look.tint.value;
  const fields = watched.tints;
  const options = {
    '': words.legend.scales.layer,
    ...Object.fromEntries(
      fields.map((name) => [name, watched.program ? name : lookUp(words.fields, name).name]),
    ),
  };
  const scale: Scale = { of: 'map', value: tint, options };
  const { firsts = [], count = 0 } = chartsOf(app, watched, false).shadingBy(tint) ?? {};
  const others = fields.filter((field) => field !== tint).map((field) => ({ field, kept: 0 }));
  const names = watched.program
    ? firsts.map(({ label }) => label)
    : tint === 'cell'
      ? firsts.map(({ cell }) => watched.nameOf(cell, words.board))
      : tellApart(words, watched, firsts, others);
  const kinds: LegendEntry[] =
    count > themes.light.kinds.length
      ? [{ swatch: 'kinds', label: words.legend.coloursRepeat(count) }]
      : names
          .map((label, swatch) => ({ swatch, label }))
          .filter(
            ({ swatch }) =>
              !presenting.value || (firsts[swatch]?.layer ?? 0) <= app.playback.furthest.value,
          );
  const { selection, answer } = watched;
  return [
    ...(tint
      ? [{ label: words.legend.colouredBy.map, scale }, ...kinds]
      : [{ swatch: 'ring' as const, label: words.legend.frontier }, scaleOf(app, watched, scale)]),
    { swatch: 'start' as const, label: words.marks.start },
    !presenting.value && { swatch: 'later' as const, label: words.legend.later },
    !presenting.value &&
      answer.value?.moves !== undefined && { swatch: 'goal' as const, label: words.marks.goal },
    // Always there, since the route is acted out unasked and the picture is to keep its size.
    {
      swatch: 'picked' as const,
      label: selection.isEmpty || selection.walk.value ? words.legend.lineage : words.legend.onCell,
    },
    look.seenMoves.value && { swatch: 'seen' as const, label: words.legend.seenMoves },
  ].filter((entry) => entry !== false);
}

/** A row for each view that is on show. */
export function legendOf(app: App, watched: WatchedCase): LegendEntry[][] {
  const hasRoute = watched.answer.value?.hasGoal !== false && !app.toolbox.followed.value;
  const route: LegendEntry[] = hasRoute
    ? [{ swatch: 'route', label: app.settings.words.value.legend.route }]
    : [];
  const rows = app.look.views.value.map((view, place) =>
    view === 'map'
      ? [...mapEntries(app, watched), ...(place === 0 ? route : [])]
      : [...cellEntries(app, watched), ...route, ...marksOf(app, watched)],
  );
  const { start } = app.settings.words.value.marks;
  const hasStart = rows[0]?.some(({ label }) => label === start);
  return rows.map((row, place) =>
    place > 0 && hasStart ? row.filter(({ swatch }) => swatch !== 'start') : row,
  );
}
