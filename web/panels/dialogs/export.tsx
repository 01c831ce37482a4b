import { useSignal } from '@preact/signals';
import { Film, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { exportGif, exportPng } from '../../export/export';
import { useApp, useWords } from '../parts/context';
import { download } from '../parts/download';

export function ExportForm(): JSX.Element | null {
  const app = useApp();
  const { exporting: words, header } = useWords();
  const making = useSignal<AbortController | undefined>(undefined);
  const progress = useSignal<[frame: number, frames: number]>([0, 1]);
  useEffect(() => {
    app.pause();
    return () => making.value?.abort();
  }, []);

  const { watched } = app;
  if (!watched) return null;
  const name = `${watched.puzzle}-${String(watched.index + 1)}`;
  const canAnimate = !!watched.answer.value && !app.toolbox.rival.value?.growing;

  const savePng = async (): Promise<void> => {
    download(
      `${name}-layer-${String(app.playback.layer.value)}.png`,
      await exportPng(app, watched),
    );
  };
  const saveGif = async (): Promise<void> => {
    const controller = (making.value = new AbortController());
    progress.value = [0, 1];
    const gif = await exportGif(
      app,
      watched,
      controller.signal,
      (...made) => (progress.value = made),
    );
    if (!gif) return;
    download(`${name}.gif`, gif);
    making.value = undefined;
  };
  const cancel = (): void => {
    making.value?.abort();
    making.value = undefined;
  };

  return (
    <>
      <div class="format">
        <button type="button" onClick={() => void savePng()}>
          <Image aria-hidden />
          {words.png}
        </button>
        <p class="hint">{words.pngAbout}</p>
      </div>
      <div class="format">
        <button
          type="button"
          disabled={!canAnimate}
          onClick={() => (making.value ? cancel() : void saveGif())}
        >
          {!making.value && <Film aria-hidden />}
          {making.value ? header.cancel : words.gif}
        </button>
        {making.value ? (
          <label class="hint">
            {words.progress(...progress.value)}
            <progress value={progress.value[0]} max={progress.value[1]} />
          </label>
        ) : (
          <p class="hint">{canAnimate ? words.gifAbout : words.waiting}</p>
        )}
      </div>
    </>
  );
}
