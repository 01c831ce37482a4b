import { outline } from '../../paint/theme';
import { eased, placeOf, type MakeView } from '../../paint/view';

export const view: MakeView = () => ({
  opensOn: ['map'],
  isCovered: true,
  solid: '',

  paintScenery: () => undefined,

  paintPieces(pen, pose) {
    const side = 0.84;
    for (const { mark } of pose.from) {
      const place = placeOf({ ...pose, progress: eased(pose.progress) }, mark);
      if (!place) continue;
      pen.square(place, side, { fill: '#fffaf0', stroke: outline, width: 0.02 });
      pen.text(mark, place, side * 0.56, outline);
    }
  },
});
