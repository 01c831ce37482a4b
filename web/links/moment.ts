// What is on show, as a link keeps it.
import type { App } from '../model/app';
import { readFragment, writeFragment, type Moment } from './format';

const linkedTools: (string | undefined)[] = [
  'inspect',
  'steps',
  'tree',
  'whatIf',
] satisfies Moment['tool'][];

export function fragmentOf(app: App, presenting: boolean): Promise<string | undefined> {
  const { watched, toolbox } = app;
  const tool = linkedTools.includes(toolbox.open.value) ? toolbox.open.value : undefined;
  const selection = tool === 'inspect' || tool === 'tree' ? watched?.selection : undefined;
  const walk = selection?.walk.value;
  return writeFragment({
    text: app.document.value.text,
    // Named, so that a puzzle that is added later cannot change how the text is read.
    puzzle: app.workspace.summary.value?.puzzle,
    case: (watched?.index ?? 0) + 1,
    layer: app.playback.layer.value,
    tool,
    cell: selection?.cell.value,
    state: walk && { route: walk.route, moves: walk.target.value },
    mistake:
      tool === 'whatIf' ? (toolbox.rival.value?.mistake ?? toolbox.mistake.value) : undefined,
    framing: app.camera.framing.value,
    presenting,
  });
}

function show(app: App, fragment: string, moment: Moment): void {
  const { text, puzzle, layer, tool, cell, state, mistake, framing, presenting } = moment;
  const { toolbox, camera } = app;
  toolbox.open.value = undefined;
  app.presenting.value = presenting;
  // An embed's link that is pasted into the whole page stays the whole page's.
  const id = fragment.replace(/&embed\b/, '');
  app.visit({ kind: 'address', id }, { text, puzzle }, moment.case - 1, {
    layer,
    onShown: () => camera.frame(framing),
    onSearched(watched) {
      // The viewer may have turned to something else during a long search.
      if (watched.isDraft || toolbox.open.value) return;
      const { selection, lastLayer } = watched;
      // A presentation never opens on the answer.
      if (presenting && Math.max(layer, state?.route.length ?? 0) >= lastLayer) {
        if (layer >= lastLayer) app.playback.reset(0, false);
        if (tool !== 'steps' && tool !== 'whatIf') return;
      }
      if (cell && watched.contains(cell)) selection.cell.value = cell;
      // No shortest route is longer than the search is deep.
      if (state && state.route.length <= lastLayer) void selection.follow(state.route, state.moves);
      if (mistake) toolbox.mistake.value = mistake;
      toolbox.keepsLayer = tool === 'whatIf' || tool === 'steps';
      // The tree marks the answer's route.
      toolbox.open.value = presenting && tool === 'tree' ? undefined : tool;
    },
  });
}

/** Returns false where the link cannot be opened, and says why. */
export async function openLink(
  app: App,
  fragments: string[],
  isWanted: () => boolean,
): Promise<boolean> {
  for (const fragment of fragments) {
    const moment = await readFragment(fragment);
    if (!isWanted()) return true;
    if ('text' in moment) {
      show(app, fragment, moment);
      return true;
    }
    if (fragment === fragments.at(-1)) app.refusal.value = { cause: moment };
  }
  return false;
}
