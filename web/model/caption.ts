// The line under the board, which says what has just happened.
import { stepsOf } from '../../lib/engine/route';
import { lookUp } from '../../lib/words/lookup';
import type { App } from './app';
import { countedOf } from './counted';
import type { WatchedCase } from './watched-case';

export function captionOf(app: App): string {
  const { watched } = app;
  if (!watched) return '';
  return (
    app.toolbox.active.value?.caption?.value ?? captionAt(app, watched, app.playback.layer.value)
  );
}

export function captionAt(app: App, watched: WatchedCase, layer: number): string {
  const words = app.settings.words.value.caption;
  if (watched.program) return watched.program.captionAt(layer);
  if (watched.isDraft) return words.draft;
  const { history } = watched;
  const answer = layer >= watched.lastLayer ? watched.answer.value : undefined;
  switch (answer?.status) {
    case 'solved': {
      if (answer.cost !== undefined)
        return words.cheapest(answer.cost, stepsOf(answer.moves ?? ''));
      if (answer.tooLate) return words.tooLate(layer);
      const counted = countedOf(app.settings.words.value, watched.puzzle, answer);
      return words.solved(layer) + (counted ? words.counted(counted.reason, counted.amount) : '');
    }
    case 'impossible':
      if (!watched.start) return words.noStart;
      if (watched.hasMetLimit) return words.atLimit(layer, answer.states);
      if (!answer.hasGoal) return words.allReached(answer.states, layer);
      return watched.kind.judge.promise === 'none'
        ? words.impossible(layer, answer.states)
        : words.unpromised;
    case 'out of memory':
      return words.outOfMemory(layer, answer.states, app.workspace.answered.value?.memoryMb ?? 0);
    case undefined: {
      if (watched.isWeighted) return words.costing(layer, history.sizes[layer] ?? 0);
      const [starts = 1] = history.sizes;
      if (layer === 0) return starts > 1 ? words.starts(starts) : words.start;
      const { cells } = history.entries(layer);
      const newCells = cells.filter((cell) => history.firstLayer[cell] === layer).length;
      if (watched.scene.labels) return words.states(layer, history.sizes[layer] ?? 0);
      if (watched.isStateACell) return words.cells(layer, newCells);
      const { omitted } = app.settings.words.value;
      const rest = watched.fields.map(({ name }) => lookUp(omitted, name));
      return words.layer(layer, history.sizes[layer] ?? 0, newCells, rest);
    }
  }
}
