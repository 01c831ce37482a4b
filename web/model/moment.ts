// What is on show, as a link keeps it.
import { anyGrid } from '../../lib/engine/grid';
import { stepsOf } from '../../lib/engine/route';
import type { Moment, MomentToWrite } from '../links/format';
import type { Arrival } from './arrival';
import type { Camera } from './camera';
import type { Input } from './input';
import type { Choices, Look } from './look';
import type { Playback } from './playback';
import { cellTool, traits } from './tool-traits';
import type { Toolbox } from './toolbox';
import type { Workspace } from './workspace';

interface Show {
  input: Input;
  workspace: Workspace;
  toolbox: Toolbox;
  playback: Playback;
  camera: Camera;
  look: Look;
}

export function momentOf(show: Show, presenting: boolean): MomentToWrite {
  const { workspace, toolbox } = show;
  const { document } = show.input;
  const watched = workspace.watched.value;
  const hasProgram = !!toolbox.followed.value || toolbox.open.value === 'code';
  const linksTo = hasProgram ? 'program' : toolbox.traits.value?.linksTo;
  const showsMap = show.look.showsMap.value;
  const rival = toolbox.rival.value?.contest;
  const selection =
    linksTo === 'selection' || (showsMap && !linksTo) ? watched?.selection : undefined;
  const walk = selection?.walk.value;
  // Named, so that a problem that is added later cannot change how the text is read.
  const puzzle = hasProgram ? workspace.problem.value : workspace.summary.value?.puzzle;
  return {
    text: document.value.text,
    puzzle,
    grid: puzzle === anyGrid ? document.value.grid : undefined,
    case: (watched?.index ?? 0) + 1,
    layer: show.playback.layer.value,
    tool: linksTo && !hasProgram ? toolbox.open.value : undefined,
    program: hasProgram && toolbox.source?.value ? toolbox.source.value : undefined,
    cell: selection?.cell.value,
    state: walk && { route: walk.route, moves: walk.target.value },
    mistake:
      linksTo === 'mistake'
        ? typeof rival === 'object'
          ? rival
          : toolbox.mistake.value
        : undefined,
    method: typeof rival === 'string' ? rival : undefined,
    step: toolbox.open.value === 'steps' ? toolbox.step : undefined,
    look: show.look.choices,
    mapFraming: showsMap ? watched?.mapCamera.framing.value : undefined,
    framing: show.camera.framing.value,
    presenting,
  };
}

/** A link with no look was made on the board, or in the tree that the map has replaced. */
function lookOf({ look, tool, cell, state, framing }: Moment): Choices {
  if (look) return look;
  if (tool === 'tree') return { view: 'map' };
  return (tool ?? cell ?? state ?? framing) ? { view: 'board', beside: false } : {};
}

export function arrivalAt({ toolbox, playback, camera, look }: Show, moment: Moment): Arrival {
  const { layer, cell, state, mistake, method, framing, presenting } = moment;
  const tool = moment.tool === 'tree' ? state && cellTool : moment.tool;
  const { keepsAnswer, linksTo } = (tool && traits[tool]) ?? {};
  const steps = stepsOf(state?.route ?? '');
  return {
    layer,
    onShown(watched) {
      camera.frame(framing);
      look.adopt(lookOf(moment), watched);
      watched.mapCamera.framing.value = moment.mapFraming;
    },
    onSearched(watched) {
      // The viewer may have turned to something else during a long search.
      if (watched.isDraft || toolbox.open.value) return;
      const { selection, lastLayer } = watched;
      // A presentation never opens on the answer.
      if (presenting && (Math.max(layer, steps) >= lastLayer || (state && watched.isWeighted))) {
        if (layer >= lastLayer) playback.reset(0, false);
        if (!keepsAnswer) return;
      }
      if (cell && watched.contains(cell)) selection.cell.value = cell;
      // No shortest route is longer than the search is deep.
      if (state && (steps <= lastLayer || watched.isWeighted))
        void selection.follow(state.route, state.moves);
      if (mistake) toolbox.mistake.value = mistake;
      toolbox.step = moment.step;
      if (tool === 'steps') toolbox.stepped.value = method;
      else if (method) toolbox.runner.value = method;
      toolbox.keepsLayer = !!linksTo && linksTo !== 'selection';
      // A rival may have more layers than the watched search.
      if (toolbox.keepsLayer && !presenting) playback.reset(layer, false);
      toolbox.open.value = tool;
    },
  };
}
