// The files that the page can save.
import type { App } from '../model/app';
import { captionOf } from '../model/caption';
import { picturesOf } from '../model/picture';
import type { WatchedCase } from '../model/watched-case';
import { Gif } from './gif';
import { Poster } from './poster';
import { storyboardOf } from './storyboard';

export async function exportPng(app: App, watched: WatchedCase): Promise<Blob> {
  const poster = new Poster(app, watched, 680, 2);
  await poster.paint(picturesOf(app), captionOf(app));
  return poster.context.canvas.convertToBlob();
}

/** Nothing, if it is cancelled. */
export async function exportGif(
  app: App,
  watched: WatchedCase,
  signal: AbortSignal,
  onProgress: (frame: number, frames: number) => void,
): Promise<Blob | undefined> {
  const poster = new Poster(app, watched, 480, 1);
  const { width, height } = poster.context.canvas;
  const frames = await storyboardOf(app, watched);
  const gif = new Gif();
  for (const [index, { pictures, caption, milliseconds }] of frames.entries()) {
    onProgress(index, frames.length);
    // Lets the page show the progress and hear a cancel.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    await poster.paint(await pictures(), caption);
    gif.add(poster.context.getImageData(0, 0, width, height), milliseconds);
  }
  return gif.finish();
}
