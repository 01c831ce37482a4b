// What is on show, as a link keeps it.
import type { ReadonlySignal } from '@preact/signals';
import { anyGrid } from '../../lib/engine/grid';
import { stepsOf } from '../../lib/engine/route';
import type { Moment, MomentToWrite } from '../links/format';
import type { Arrival } from './arrival';
import type { Camera } from './camera';
import type { Document } from './document';
import type { Playback } from './playback';
import { traits } from './tool-traits';
import type { Toolbox } from './toolbox';
import type { Workspace } from './workspace';

interface Show {
  document: ReadonlySignal<Document>;
  workspace: Workspace;
  toolbox: Toolbox;
  playback: Playback;
  camera: Camera;
}

export function momentOf(show: Show, presenting: boolean): MomentToWrite {
  const { document, workspace, toolbox } = show;
  const watched = workspace.watched.value;
  const linksTo = toolbox.traits.value?.linksTo;
  const selection = linksTo === 'selection' ? watched?.selection : undefined;
  const walk = selection?.walk.value;
  // Named, so that a problem that is added later cannot change how the text is read.
  const puzzle = workspace.summary.value?.puzzle;
  return {
    text: document.value.text,
    puzzle,
    grid: puzzle === anyGrid ? document.value.grid : undefined,
    case: (watched?.index ?? 0) + 1,
    layer: show.playback.layer.value,
    tool: linksTo && toolbox.open.value,
    cell: selection?.cell.value,
    state: walk && { route: walk.route, moves: walk.target.value },
    mistake:
      linksTo === 'mistake' ? (toolbox.rival.value?.mistake ?? toolbox.mistake.value) : undefined,
    framing: show.camera.framing.value,
    presenting,
  };
}

export function arrivalAt({ toolbox, playback, camera }: Show, moment: Moment): Arrival {
  const { layer, tool, cell, state, mistake, framing, presenting } = moment;
  const { keepsAnswer, marksRoute, linksTo } = (tool && traits[tool]) ?? {};
  const steps = stepsOf(state?.route ?? '');
  return {
    layer,
    onShown: () => camera.frame(framing),
    onSearched(watched) {
      // The viewer may have turned to something else during a long search.
      if (watched.isDraft || toolbox.open.value) return;
      const { selection, lastLayer } = watched;
      // A presentation never opens on the answer.
      if (presenting && Math.max(layer, steps) >= lastLayer) {
        if (layer >= lastLayer) playback.reset(0, false);
        if (!keepsAnswer) return;
      }
      if (cell && watched.contains(cell)) selection.cell.value = cell;
      // No shortest route is longer than the search is deep.
      if (state && steps <= lastLayer) void selection.follow(state.route, state.moves);
      if (mistake) toolbox.mistake.value = mistake;
      toolbox.keepsLayer = linksTo === 'layer' || linksTo === 'mistake';
      toolbox.open.value = presenting && marksRoute ? undefined : tool;
    },
  };
}
