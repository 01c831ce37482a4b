import { outline } from '../../paint/theme';
import { eased, placeOf, type MakeView } from '../../paint/view';

export const view: MakeView = () => ({
  solid: '',

  paintScenery: () => undefined,

  paintPieces(pen, pose) {
    // On the large board, tiles leave room round them for the search's colours and counts.
    const side = pen.cell < 60 ? 0.84 : 0.6;
    for (const { mark } of pose.from) {
      const place = placeOf({ ...pose, progress: eased(pose.progress) }, mark);
      if (!place) continue;
      pen.square(place, side, { fill: '#fffaf0', stroke: outline, width: 0.02 });
      pen.text(mark, place, side * 0.62, outline);
    }
  },
});
