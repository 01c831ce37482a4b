// The line under the board, which says what has just happened.
import type { App } from './app';

export function captionOf(app: App): string {
  const words = app.settings.words.value.caption;
  const { watched } = app;
  if (!watched) return '';
  const ofTool = app.toolbox.active.value?.caption?.value;
  if (ofTool) return ofTool;
  if (watched.isDraft) return words.draft;
  const { history } = watched;
  const layer = app.playback.layer.value;
  const answer = app.playback.atEnd.value ? watched.answer.value : undefined;
  switch (answer?.status) {
    case 'solved':
      return words.solved(layer);
    case 'impossible':
      return words.impossible(layer, answer.states);
    case 'out of memory':
      return words.outOfMemory(layer, answer.states, app.settings.memoryMb.value);
    case undefined: {
      if (layer === 0) return words.start;
      const { cells } = history.entries(layer);
      const newCells = cells.filter((cell) => history.firstLayer[cell] === layer).length;
      return words.layer(layer, history.sizes[layer] ?? 0, cells.length, newCells);
    }
  }
}
