import type { JSX } from 'preact';
import { lookUp } from '../../../lib/words/lookup';
import { pictureOf } from '../../model/picture';
import type { WatchedCase } from '../../model/watched-case';
import { paintBoard } from '../../paint/board';
import { fit } from '../../paint/viewport';
import { themeOf, useApp, useWords } from '../context';
import { usePainting } from '../parts/use-painting';

export function BoardCanvas({ watched }: { watched: WatchedCase }): JSX.Element {
  const app = useApp();
  const words = useWords();
  const canvas = usePainting(() => {
    const picture = pictureOf(app);
    const theme = themeOf(app);
    return (context, { width, height }) => {
      if (picture) paintBoard(context, picture, theme, fit(picture.scene, width, height));
    };
  });
  const { rows, cols } = watched.scene;
  const name = words.board.name(lookUp(words.puzzles, watched.puzzle).name, rows, cols);
  return <canvas ref={canvas} role="img" aria-label={name} />;
}
