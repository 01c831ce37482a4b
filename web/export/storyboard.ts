// The frames of an animation: the search layer by layer, then the route, drawn and acted out.
import { range } from 'd3-array';
import type { App } from '../model/app';
import { captionAt } from '../model/caption';
import { barePicture, withTool, type Beat } from '../model/picture';
import type { WatchedCase } from '../model/watched-case';
import type { Picture } from '../../paint/picture';

export interface Frame {
  milliseconds: number;
  caption: string;
  pictures: () => Picture[] | Promise<Picture[]>;
}

const mostLayerFrames = 120;
const mostActingFrames = 140;
const drawingFrames = 10;

const settled = (layer: number): Beat => ({ layer, previousLayer: layer, fade: 1 });

/** Few layers fade into one another. Of many, some are skipped. */
function beatsOf(lastLayer: number): [Beat, milliseconds: number][] {
  if (2 * lastLayer <= mostLayerFrames) {
    return range(1, lastLayer + 1).flatMap((layer) =>
      [0.5, 1].map((fade): [Beat, number] => [
        { ...settled(layer), previousLayer: layer - 1, fade },
        fade < 1 ? 70 : 210,
      ]),
    );
  }
  const frames = Math.min(lastLayer, mostLayerFrames);
  return range(1, frames + 1).map((frame) => [
    settled(Math.round((frame * lastLayer) / frames)),
    Math.round(9000 / frames),
  ]);
}

async function finaleOf(app: App, watched: WatchedCase, route: string): Promise<Frame[]> {
  const cells = await watched.solver.cellsAlong(route);
  const caption = captionAt(app, watched, watched.lastLayer);
  const atGoal = barePicture(app, watched, settled(watched.lastLayer));
  const drawing = range(1, drawingFrames + 1).map((frame): Frame => ({
    milliseconds: frame < drawingFrames ? 60 : 700,
    caption,
    pictures: () => [{ ...atGoal, route: { cells, drawn: frame / drawingFrames } }],
  }));
  const frames = Math.min(5 * (cells.length - 1), mostActingFrames);
  const acting = range(frames + 1).map((frame): Frame => ({
    milliseconds: 60,
    caption,
    async pictures() {
      const at = (frame * (cells.length - 1)) / Math.max(1, frames);
      const [from, to = from] = await watched.solver.statesAlong(route, Math.floor(at), 2);
      const pose = {
        from: from?.pieces ?? [],
        to: to?.pieces ?? [],
        progress: at % 1,
        made: at,
        state: at % 1 < 0.5 ? from : to,
      };
      return [{ ...atGoal, pose, showsState: true, route: { cells, drawn: 1 } }];
    },
  }));
  return [...drawing, ...acting];
}

export async function storyboardOf(app: App, watched: WatchedCase): Promise<Frame[]> {
  const rival = app.toolbox.rival.value;
  const beats: [Beat, number][] = [[settled(0), 800], ...beatsOf(app.playback.lastLayer.value)];
  const search = beats.map(([beat, milliseconds]): Frame => {
    const picture = barePicture(app, watched, beat);
    return {
      milliseconds,
      caption: rival?.captionAt(beat.layer) ?? captionAt(app, watched, beat.layer),
      pictures: () =>
        rival?.isAlone ? [rival.picture(picture)] : rival ? withTool(app, picture) : [picture],
    };
  });
  const route = watched.answer.value?.moves;
  const frames =
    route === undefined || rival ? search : [...search, ...(await finaleOf(app, watched, route))];
  return frames.map((frame, index) =>
    index < frames.length - 1 ? frame : { ...frame, milliseconds: 2500 },
  );
}
